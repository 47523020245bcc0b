#include "view/enemies/draw_enemies.h"

#include "base/trig.h"

enum {
    PLATES = 6
};

static const float CHEVRON_SPACING = 110;
static const float LONGEST_LANE = 2400;

static void draw_plates(const Props *props, const Thing *boss, Colour armour, float spin)
{
    const int stage = mini(boss->variant, BOSS_STAGES - 1);
    for (int plate = 0; plate < PLATES; plate++) {
        const Pose pose = pose_at(boss->position, spin + TAU * (float)plate / PLATES, 1);
        const float spike = 92 + 11 * (float)stage;
        fill_outlined(props->canvas, polygon_posed(pose, POLYGON({60, -12}, {spike, 0}, {60, 12})),
                      HOSTILE);
        fill_outlined(
            props->canvas,
            polygon_posed(pose, POLYGON({46, -22}, {68, -33}, {78, 0}, {68, 33}, {46, 22})),
            armour);
        fill(props->canvas, polygon_posed(pose, POLYGON({46, 0}, {78, 0}, {68, 33}, {46, 22})),
             colour_shade(armour, 0.7f));
    }
}

void draw_boss(const Props *props, const Thing *boss)
{
    Canvas *canvas = props->canvas;
    const bool awake = boss->flags & THING_ACTIVE;
    const float warning = props->scene->boss.thing_id == boss->id ? props->scene->boss.warning : 0;
    const Colour armour = colour_mix(RGB(0x6a7199), WHITE, 0.5f * props_flash(props, boss));
    const float kick = 12 * effects_guard_recoil(props->effects, boss);
    const Pose gun =
        pose_at(vec2_along(boss->position, vec2_from_angle(boss->angle), -kick), boss->angle, 1);
    canvas_glow(canvas, boss->position, 200 + 60 * warning,
                colour_fade(HOSTILE, awake ? 0.55f : 0.15f));
    draw_plates(props, boss, armour, awake ? props->time * 0.012f * (float)(1 + boss->variant) : 0);
    fill_outlined(canvas, polygon_regular(boss->position, 50, 12, 0), colour_shade(armour, 0.45f));
    fill_outlined(canvas,
                  polygon_posed(gun, POLYGON({10, -17}, {88, -11}, {96, 0}, {88, 11}, {10, 17})),
                  STEEL);
    fill(canvas, polygon_posed(gun, polygon_bar(vec2(30, 0), vec2(90, 0), 5)),
         colour_mix(INK, HOSTILE, 0.3f + 0.7f * warning));
    fill_outlined(canvas, polygon_regular(boss->position, 34, 8, boss->angle + PI / 8), armour);
    fill_disc(canvas, boss->position, 24, INK);
    if (awake) {
        fill_disc(canvas, boss->position, 20, colour_mix(HOSTILE, WHITE, 0.6f * warning));
        fill(canvas, polygon_posed(gun, POLYGON({0, 0}, {6, -15}, {12, 0}, {6, 15})), INK);
    } else {
        stroke(canvas, pose_point(gun, vec2(0, -18)), pose_point(gun, vec2(0, 18)), 3, HOSTILE);
    }
    if (boss->flags & THING_SHIELDED) {
        const Polygon shield = polygon_regular(boss->position, 124, 12, props->time * -0.006f);
        fill(canvas, shield, colour_fade(SHIELDING, 0.1f));
        stroke_around(canvas, shield, 3, colour_fade(SHIELDING, 0.7f));
    }
}

/* The path of a charge, with chevrons that run along it. */
static void draw_lane(const Props *props, const Thing *boss, Vec2 end, Colour colour)
{
    const Pose pose = pose_at(boss->position, vec2_angle(vec2_sub(end, boss->position)), 1);
    const float length = minf(vec2_distance(boss->position, end), LONGEST_LANE);
    for (int side = -1; side <= 1; side += 2) {
        const float y = (float)side * boss->size.x / 2;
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

void draw_boss_warning(const Props *props)
{
    const SceneBoss *state = &props->scene->boss;
    const Thing *boss = scene_find_thing(props->scene, state->thing_id);
    if (!boss || state->warning <= 0) {
        return;
    }
    const Colour colour = colour_fade(HOSTILE, 0.25f + 0.6f * state->warning);
    if (state->attack == BOSS_BEAM) {
        stroke(props->canvas, boss->position, state->aim_end, 2 + 5 * state->warning, colour);
    } else if (state->attack == BOSS_RAM) {
        draw_lane(props, boss, state->aim_end, colour);
    } else if (state->attack == BOSS_FAN) {
        for (int ray = -2; ray <= 2; ray++) {
            const Vec2 end =
                vec2_along(boss->position, vec2_from_angle(boss->angle + 0.2f * (float)ray), 420);
            stroke_fading(props->canvas, (Vertex){boss->position, colour},
                          (Vertex){end, colour_fade(colour, 0)}, 4);
        }
    } else {
        stroke_arc(props->canvas, boss->position, 300 - 190 * state->warning, 0, 1, 6, colour);
    }
}
