#include "view/enemies/draw_enemies.h"

#include "base/trig.h"

static const float CHEVRON_SPACING = 110;
static const float LONGEST_LANE = 2400;

float boss_warning(const Props *props, const Thing *boss)
{
    return props->scene->boss.thing_id == boss->id ? props->scene->boss.warning : 0;
}

void draw_boss_heart(const Props *props, const Thing *boss, Vec2 at, float radius)
{
    const float beat = radius * (0.9f + 0.2f * props_pulse(props, 0.35f));
    canvas_glow(props->canvas, at, 6 * radius, OBJECTIVE);
    fill_outlined(props->canvas, polygon_regular(at, beat, 8, props->time * 0.03f), FLAME);
    fill_disc(props->canvas, at, 0.7f * beat, OBJECTIVE);
    fill_disc(props->canvas, at, 0.4f * beat, WHITE);
    stroke_arc(props->canvas, at, radius + 22, -PI / 2, boss->progress, 6, OBJECTIVE);
}

/* The path of a charge, with chevrons that run along it. */
static void draw_lane(const Props *props, const Thing *boss, Vec2 end, Colour colour)
{
    const Pose pose = pose_at(boss->position, vec2_angle(vec2_sub(end, boss->position)), 1);
    const float length = minf(vec2_distance(boss->position, end), LONGEST_LANE);
    for (int side = -1; side <= 1; side += 2) {
        const float y = (float)side * boss->size.y / 2;
        stroke(props->canvas, pose_point(pose, vec2(0, y)), pose_point(pose, vec2(length, y)), 4,
               colour);
        for (int chevron = 1; chevron < (int)(length / CHEVRON_SPACING); chevron++) {
            const float x =
                CHEVRON_SPACING * (float)chevron + fmodf(5 * props->time, CHEVRON_SPACING);
            fill(props->canvas,
                 polygon_posed(
                     pose, POLYGON({x, 0}, {x - 40, 0.7f * y}, {x - 62, 0.7f * y}, {x - 22, 0})),
                 colour_fade(colour, 0.6f));
        }
    }
}

/* The ground that it will come down on. */
static void draw_landing(const Props *props, const Thing *boss, Vec2 mark, Colour colour)
{
    const float half = boss->size.x / 2;
    fill_ramp(props->canvas, (Rect){{mark.x - half, mark.y - 240}, {mark.x + half, mark.y}},
              colour_fade(colour, 0), colour_fade(colour, 0.7f), 6);
    stroke(props->canvas, vec2(mark.x - half, mark.y), vec2(mark.x + half, mark.y), 8, colour);
    fill(props->canvas,
         polygon_regular(vec2(mark.x, mark.y - 130 + fmodf(3 * props->time, 90)), 30, 3, PI / 2),
         colour);
}

static void draw_fan(const Props *props, const Thing *boss, Colour colour)
{
    for (int ray = -2; ray <= 2; ray++) {
        const Vec2 end =
            vec2_along(boss->position, vec2_from_angle(boss->angle + 0.2f * (float)ray), 420);
        stroke_fading(props->canvas, (Vertex){boss->position, colour},
                      (Vertex){end, colour_fade(colour, 0)}, 4);
    }
}

static void draw_attack(const Props *props, const Thing *boss, const SceneBoss *state,
                        float warning)
{
    const Colour colour = colour_fade(HOSTILE, 0.25f + 0.6f * warning);
    switch (state->attack) {
    case BOSS_BEAM:
        stroke(props->canvas, boss->position, state->aim_end, 2 + 5 * warning, colour);
        break;
    case BOSS_RAM:
    case BOSS_LUNGE:
        draw_lane(props, boss, state->aim_end, colour);
        break;
    case BOSS_FAN:
        draw_fan(props, boss, colour);
        break;
    case BOSS_SHELLS:
        for (int shell = -1; shell <= 1; shell++) {
            draw_shell_arc(props, boss->position, boss->angle + BOSS_SHELL_GAP * (float)shell,
                           warning);
        }
        break;
    case BOSS_LEAP:
        draw_landing(props, boss, state->aim_end, colour);
        break;
    default:
        stroke_arc(props->canvas, boss->position, 300 - 190 * warning, 0, 1, 6, colour);
    }
}

static bool is_weakness_of(const Thing *boss, const Thing *thing)
{
    if (boss->kind == ENTITY_BOSS) {
        return thing->kind == ENTITY_FIGHTER && !(thing->flags & THING_ACTIVE);
    }
    return boss->kind == ENTITY_WORM && !(thing->flags & THING_ABSENT) &&
           (thing->kind == ENTITY_BARREL || thing->kind == ENTITY_BOULDER);
}

static void draw_weaknesses(const Props *props, const Thing *boss)
{
    const Scene *scene = props->scene;
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        if (is_weakness_of(boss, thing) && rect_overlaps(props->area, thing_box(thing))) {
            canvas_glow(props->canvas, thing->position, 130, colour_fade(OBJECTIVE, 0.5f));
            stroke_dashed_ring(props->canvas, thing->position, thing->size.x / 2 + 30,
                               props->time * 0.02f, OBJECTIVE);
        }
    }
}

void draw_boss_warning(const Props *props)
{
    const SceneBoss *state = &props->scene->boss;
    const Thing *boss = scene_find_thing(props->scene, state->thing_id);
    if (!boss) {
        return;
    }
    if (boss->flags & THING_SHIELDED) {
        draw_weaknesses(props, boss);
    }
    if (state->warning > 0) {
        draw_attack(props, boss, state, state->warning);
    } else if (state->attack == BOSS_LEAP && boss->flags & THING_DASHING) {
        draw_attack(props, boss, state, 1);
    }
}
