#include "view/weapons/draw_shots.h"

#include "base/trig.h"
#include "game/physics/lump.h"
#include "view/effects/cue.h"
#include "view/things/weapon_looks.h"

static const WeaponTuning *row_of(const Props *props, const Shot *shot)
{
    return &props->scene->rules.tuning.weapons[shot->weapon];
}

static Colour weapon_colour(const Shot *shot)
{
    return WEAPON_LOOKS[shot->weapon].colour;
}

static Pose along_flight(const Shot *shot)
{
    return pose_at(shot->position, vec2_angle(shot->velocity), 1);
}

/* So that shots side by side do not flicker in step. */
static float phase_of(const Shot *shot)
{
    return (float)(shot->id % 97) * 1.7f;
}

static void draw_cracks(Canvas *canvas, const Shot *lump)
{
    enum {
        MOST_CRACKS = 5
    };
    for (int crack = 0; crack < (int)((2 * lump->progress - 0.7f) * MOST_CRACKS); crack++) {
        const Pose pose = pose_at(lump->position, phase_of(lump) + 2.4f * (float)crack, 1);
        const Vec2 bend = pose_point(pose, vec2(15, 6));
        stroke(canvas, lump->position, bend, 2.5f, INK);
        stroke(canvas, bend, pose_point(pose, vec2(29, -2)), 2, INK);
    }
}

static void draw_set_foam(Canvas *canvas, const Shot *lump, Colour colour)
{
    static const struct {
        Vec2 at;
        float radius;
    } PORES[] = {{{-13, -9}, 8}, {{13, 12}, 10}, {{15, -14}, 5}, {{-15, 16}, 5}};
    const Colour stone = colour_mix(colour_mix(weapon_colour(lump), colour, 0.25f), INK, 0.25f);
    const Rect box = lump_box(lump->position);
    fill_outlined(canvas, polygon_chamfered(box, 8), stone);
    stroke(canvas, vec2_add(box.min, vec2(8, 2)), vec2(box.max.x - 8, box.min.y + 2), 3.5f, PAPER);
    for (int i = 0; i < COUNT_OF(PORES); i++) {
        fill(canvas, polygon_regular(vec2_add(lump->position, PORES[i].at), PORES[i].radius, 7, 0),
             colour_mix(stone, INK, 0.3f));
    }
    draw_cracks(canvas, lump);
}

void draw_foam_shot(const Props *props, const Shot *shot, Colour colour)
{
    if (shot->solid) {
        draw_set_foam(props->canvas, shot, colour);
        return;
    }
    const float size = shot->lingers ? lerpf(8, 20, sqrtf(shot->progress)) : 8;
    canvas_glow(props->canvas, shot->position, 40 + size, colour_fade(colour, 0.6f));
    for (int bubble = 0; bubble < 4; bubble++) {
        const Vec2 way = vec2_from_angle(PI / 2 * (float)bubble + props->time * 0.08f);
        fill_outlined(props->canvas,
                      polygon_regular(vec2_along(shot->position, way, 0.85f * size), size, 9, 0),
                      colour_mix(weapon_colour(shot), colour, bubble % 2 ? 0.35f : 0));
    }
}

void draw_drill_shot(const Props *props, const Shot *shot, Colour colour)
{
    Canvas *canvas = props->canvas;
    const Pose pose = along_flight(shot);
    canvas_glow(canvas, shot->position, 70, colour_fade(colour, 0.7f));
    fill_outlined(canvas, polygon_posed(pose, polygon_chamfered((Rect){{-26, -11}, {-8, 11}}, 4)),
                  colour);
    fill_outlined(canvas, polygon_posed(pose, POLYGON({-9, -16}, {30, 0}, {-9, 16})),
                  weapon_colour(shot));
    for (int thread = 0; thread < 3; thread++) {
        const float along = fmodf(props->time * 0.11f + (float)thread / 3, 1);
        const float x = lerpf(22, -6, along);
        const float half = 4 + 10 * along;
        stroke(canvas, pose_point(pose, vec2(x + 3, 1 - half)), pose_point(pose, vec2(x - 3, half)),
               2.5f, INK);
    }
}

void draw_emp_shot(const Props *props, const Shot *shot, Colour colour)
{
    canvas_glow(props->canvas, shot->position, 80, weapon_colour(shot));
    fill_disc(props->canvas, shot->position, 8, WHITE);
    for (int ring = 0; ring < 2; ring++) {
        stroke_arc(props->canvas, shot->position, 14 + 8 * (float)ring,
                   props->time * (ring ? -0.4f : 0.5f), 0.7f, 3,
                   ring ? colour : weapon_colour(shot));
    }
}

/* A crescent that is widest just behind its leading edge. */
void draw_blade_shot(const Props *props, const Shot *shot, Colour colour)
{
    enum {
        SLICES = 12
    };
    const float radius = maxf(row_of(props, shot)->sweep_radius, 60);
    const float aim = vec2_angle(shot->velocity);
    const float way = angle_points_left(aim) ? -1 : 1;
    const float swept = PI * minf(0.3f + 2.4f * shot->progress, 1);
    const float light = minf(2.2f * (1 - shot->progress), 1);
    Vertex outer = {0};
    Vertex inner = {0};
    for (int slice = 0; slice <= SLICES; slice++) {
        const float along = (float)slice / SLICES;
        const Vec2 spoke = vec2_from_angle(aim + way * (swept * along - PI / 2));
        const float width = 0.42f * sinf(PI * along * along) + 0.02f;
        const Vertex edge = {vec2_along(shot->position, spoke, radius),
                             colour_fade(WHITE, light * minf(2 * along, 1))};
        const Vertex back = {vec2_along(shot->position, spoke, radius * (1 - width)),
                             colour_fade(colour, 0.6f * light * along)};
        if (slice > 0) {
            canvas_triangle(props->canvas, outer, edge, inner);
            canvas_triangle(props->canvas, edge, back, inner);
        }
        outer = edge;
        inner = back;
    }
    canvas_glow(props->canvas, outer.position, 60, colour_fade(weapon_colour(shot), light));
}

/* A thin wire runs back to whoever steers it. */
void draw_guided_shot(const Props *props, const Shot *shot, Colour colour)
{
    Canvas *canvas = props->canvas;
    const Pose pose = along_flight(shot);
    const SceneSeat *owner = shot->seat != NO_SEAT ? &props->scene->seats[shot->seat] : NULL;
    if (owner && owner->thing_id != 0) {
        stroke_fading(canvas, (Vertex){shot->position, colour_fade(colour, 0.5f)},
                      (Vertex){owner->position, colour_fade(colour, 0.08f)}, 1.5f);
    }
    canvas_glow(canvas, pose_point(pose, vec2(-26, 0)), 70, colour_fade(colour, 0.8f));
    fill(canvas,
         polygon_posed(pose, POLYGON({-20, -6}, {-50 - 7 * sinf(props->time * 2), 0}, {-20, 6})),
         colour_mix(colour, WHITE, 0.6f));
    fill_outlined(canvas, polygon_posed(pose, POLYGON({6, 0}, {-22, 18}, {-16, 0}, {-22, -18})),
                  weapon_colour(shot));
    fill_outlined(canvas, polygon_posed(pose, polygon_chamfered((Rect){{-20, -8}, {24, 8}}, 6)),
                  STEEL);
    fill_disc(canvas, pose_point(pose, vec2(14, 0)), 5.5f, colour);
}

void draw_sentry_shot(const Props *props, const Shot *shot, Colour colour)
{
    Canvas *canvas = props->canvas;
    const Pose pose = pose_at(shot->position, shot->angle, shot->lingers ? 1 : 0.75f);
    canvas_glow(canvas, shot->position, 64, colour_fade(colour, 0.55f));
    if (shot->lingers) {
        stroke_arc(canvas, shot->position, 26, -PI / 2, 1 - shot->progress, 2.5f, colour);
        fill_outlined(canvas, polygon_posed(pose, polygon_bar(vec2(0, 0), vec2(33, 0), 8)), PAPER);
    }
    fill_outlined(
        canvas,
        polygon_posed(pose, POLYGON({15, -8}, {15, 8}, {-4, 17}, {-17, 10}, {-17, -10}, {-4, -17})),
        STEEL);
    fill_outlined(canvas, seat_shape(maxi(shot->seat, 0), shot->position, 8), colour);
}

void draw_cloak_shot(const Props *props, const Shot *shot, Colour colour)
{
    const Pose pose = along_flight(shot);
    const float tail = -20 - 90 * minf(4 * shot->progress, 1);
    canvas_glow(props->canvas, shot->position, 60, colour);
    fill(props->canvas, polygon_posed(pose, POLYGON({24, 0}, {0, 9}, {tail, 0}, {0, -9})),
         weapon_colour(shot));
    fill(props->canvas, polygon_posed(pose, POLYGON({14, 0}, {-1, 4}, {tail / 2, 0}, {-1, -4})),
         INK);
}

void draw_swap_shot(const Props *props, const Shot *shot, Colour colour)
{
    const Pose pose = along_flight(shot);
    canvas_glow(props->canvas, shot->position, 60, weapon_colour(shot));
    for (int bead = 0; bead < 5; bead++) {
        const float x = -11 * (float)bead;
        const float y = 12 * sinf(props->time * 0.6f - 0.8f * (float)bead);
        const float radius = 7 - (float)bead;
        fill(props->canvas, polygon_regular(pose_point(pose, vec2(x, y)), radius, 6, 0), colour);
        fill(props->canvas, polygon_regular(pose_point(pose, vec2(x, -y)), radius, 6, 0),
             weapon_colour(shot));
    }
}

void draw_tongue(const Props *props, Vec2 foot, float height, float phase)
{
    const float lean = 0.2f * sinf(props->time * 0.31f + phase);
    const Pose pose =
        pose_at(foot, 0, height * (1 + 0.15f * sinf(props->time * 0.47f + 2 * phase)));
    fill(props->canvas,
         polygon_posed(
             pose, POLYGON({lean, -1}, {0.3f, -0.25f}, {0.15f, 0}, {-0.15f, 0}, {-0.3f, -0.25f})),
         BLAST_FIRE);
    fill(
        props->canvas,
        polygon_posed(pose, POLYGON({lean / 2, -0.58f}, {0.15f, -0.15f}, {0, 0}, {-0.15f, -0.15f})),
        OBJECTIVE);
}

/* Its glow is its owner's colour, since only a rival's fire burns. */
void draw_flame_shot(const Props *props, const Shot *shot, Colour colour)
{
    const float left = minf(5 * (1 - shot->progress), 1);
    canvas_glow(props->canvas, shot->position, 56,
                colour_fade(colour_mix(colour, BLAST_FIRE, 0.4f), 0.6f * left));
    if (shot->lingers) {
        const float height = 44 * left * minf(0.3f + 12 * shot->progress, 1);
        draw_tongue(props, vec2_add(shot->position, vec2(-11, 7)), height, phase_of(shot));
        draw_tongue(props, vec2_add(shot->position, vec2(11, 7)), 0.7f * height,
                    phase_of(shot) + 2);
        return;
    }
    const float radius = 8 + 20 * shot->progress;
    const float spin = phase_of(shot) + props->time * 0.2f;
    fill(props->canvas, polygon_regular(shot->position, radius, 6, spin),
         colour_fade(BLAST_FIRE, 0.85f * left));
    fill(props->canvas,
         polygon_regular(shot->position, radius * (0.8f - shot->progress / 2), 5, -spin),
         colour_fade(OBJECTIVE, left));
}

void draw_ice(Canvas *canvas, Rect box, float opacity)
{
    const Colour ice = WEAPON_LOOKS[WEAPON_FROST].colour;
    const Polygon block = polygon_chamfered(box, 7);
    const Vec2 size = rect_size(box);
    fill(canvas, block, colour_fade(colour_mix(ice, ACCENT, 0.35f), opacity));
    stroke_around(canvas, block, 2.5f, ice);
    for (int gleam = 1; gleam <= 2; gleam++) {
        const float reach = 0.2f + 0.22f * (float)gleam;
        stroke(canvas, vec2_add(box.min, vec2(7, size.y * reach)),
               vec2_add(box.min, vec2(size.x * reach, 7)), 6 / (float)gleam,
               colour_fade(WHITE, 0.7f));
    }
}

void draw_frost_shot(const Props *props, const Shot *shot, Colour colour)
{
    if (shot->solid) {
        draw_ice(props->canvas, lump_box(shot->position), 0.9f);
        draw_cracks(props->canvas, shot);
        return;
    }
    const Pose pose = along_flight(shot);
    canvas_glow(props->canvas, shot->position, 56, colour_fade(colour, 0.8f));
    fill_outlined(props->canvas,
                  polygon_posed(pose, POLYGON({4, 0}, {-20, 13}, {-12, 0}, {-20, -13})), colour);
    fill_outlined(props->canvas, polygon_posed(pose, POLYGON({24, 0}, {-6, 8}, {-18, 0}, {-6, -8})),
                  weapon_colour(shot));
}

void draw_limpet_shot(const Props *props, const Shot *shot, Colour colour)
{
    Canvas *canvas = props->canvas;
    const float urgency = shot->lingers ? shot->progress : 0;
    const float blink = 0.5f + 0.5f * props->flashes * sinf(70 * urgency * urgency);
    const Pose pose = pose_at(shot->position, shot->lingers ? 0 : props->time * 0.3f, 17);
    canvas_glow(canvas, shot->position, 50 + 70 * urgency * blink, weapon_colour(shot));
    fill_disc(canvas, shot->position, 17, INK);
    WEAPON_LOOKS[shot->weapon].draw_icon(canvas, pose, colour_mix(colour, WHITE, urgency * blink));
    if (shot->lingers) {
        stroke_arc(canvas, shot->position, 24, -PI / 2, 1 - urgency, 4, weapon_colour(shot));
    }
}
