/* The Iron Crown: a floating circlet of spires, with a gun for its jewel. */
#include "view/enemies/draw_enemies.h"

#include "base/trig.h"

#define IRON RGB(0x6a7199)
#define GILT RGB(0xd9a441)

enum {
    SPIRES = 8
};

static const float BAND_RADIUS = 84;
static const float SHIELD_RADIUS = 142;

/* They go round the band, so those behind are drawn first and darker. */
static void draw_spires(const Props *props, const Thing *crown, Pose pose, Colour iron, bool front)
{
    const float rage = (float)mini(crown->variant, BOSS_STAGES - 1);
    const float spin = crown->flags & THING_ACTIVE ? props->time * 0.012f * (1 + rage) : 0.4f;
    for (int spire = 0; spire < SPIRES; spire++) {
        const Vec2 round = vec2_from_angle(spin + TAU * (float)spire / SPIRES);
        if ((round.y > 0) != front) {
            continue;
        }
        const Vec2 foot = {0.9f * BAND_RADIUS * round.x, 12 * round.y - 14};
        const float half = 10 + 17 * absf(round.y);
        const Vec2 tip = {1.3f * foot.x, foot.y - (spire % 2 ? 56 : 84) - 8 * rage};
        const Colour face = colour_shade(iron, front ? 1 : 0.5f);
        fill_outlined(
            props->canvas,
            polygon_posed(pose, POLYGON({foot.x - half, foot.y}, tip, {foot.x + half, foot.y})),
            face);
        fill(props->canvas, polygon_posed(pose, POLYGON(foot, tip, {foot.x + half, foot.y})),
             colour_shade(face, 0.7f));
        fill_outlined(props->canvas, polygon_regular(pose_point(pose, tip), 8, 4, 0),
                      colour_shade(HOSTILE, front ? 1 : 0.6f));
    }
}

static void draw_band(const Props *props, const Thing *crown, Pose pose, Colour iron)
{
    Canvas *canvas = props->canvas;
    const float thrust = crown->flags & THING_ACTIVE && crown->progress == 0 ? 1 : 0.2f;
    for (int jet = -1; jet <= 1; jet++) {
        const float x = 46 * (float)jet;
        const float tip = 58 + thrust * (34 + 7 * sinf(props->time * 1.3f + x));
        fill(canvas, polygon_posed(pose, POLYGON({x - 12, 52}, {x + 12, 52}, {x, tip})), FLAME);
    }
    fill_outlined(canvas, polygon_posed(pose, POLYGON({-70, 36}, {70, 36}, {56, 58}, {-56, 58})),
                  colour_shade(iron, 0.45f));
    fill_outlined(canvas,
                  polygon_posed(pose, POLYGON({-BAND_RADIUS, -18}, {0, -6}, {BAND_RADIUS, -18},
                                              {76, 34}, {0, 46}, {-76, 34})),
                  iron);
    fill(canvas, polygon_posed(pose, POLYGON({0, -6}, {BAND_RADIUS, -18}, {76, 34}, {0, 46})),
         colour_shade(iron, 0.75f));
    for (int side = -1; side <= 1; side += 2) {
        const float x = (float)side;
        fill_outlined(canvas, polygon_posed(pose, polygon_bar(vec2(0, -4), vec2(86 * x, -16), 8)),
                      GILT);
        fill_outlined(canvas, polygon_posed(pose, polygon_bar(vec2(0, 45), vec2(79 * x, 33), 8)),
                      GILT);
        fill_outlined(canvas, polygon_posed(pose, polygon_regular(vec2(57 * x, 12), 11, 4, 0)),
                      HOSTILE);
    }
}

static void draw_jewel(const Props *props, const Thing *crown, float warning)
{
    Canvas *canvas = props->canvas;
    const Vec2 at = crown->position;
    const float kick = 12 * effects_guard_recoil(props->effects, crown);
    const Pose gun = pose_at(vec2_along(at, vec2_from_angle(crown->angle), -kick), crown->angle, 1);
    fill_outlined(canvas,
                  polygon_posed(gun, POLYGON({10, -15}, {80, -10}, {88, 0}, {80, 10}, {10, 15})),
                  STEEL);
    fill(canvas, polygon_posed(gun, polygon_bar(vec2(30, 0), vec2(82, 0), 5)),
         colour_mix(INK, HOSTILE, 0.3f + 0.7f * warning));
    fill_outlined(canvas, polygon_regular(at, 33, 8, PI / 8), GILT);
    fill_disc(canvas, at, 24, INK);
    if (crown->progress > 0) {
        draw_boss_heart(props, crown, at, 26);
    } else if (crown->flags & THING_ACTIVE) {
        fill_disc(canvas, at, 20, colour_mix(HOSTILE, WHITE, 0.6f * warning));
        fill(canvas, polygon_posed(gun, POLYGON({0, 0}, {6, -15}, {12, 0}, {6, 15})), INK);
    } else {
        stroke(canvas, vec2(at.x - 18, at.y), vec2(at.x + 18, at.y), 3, HOSTILE);
    }
}

void draw_iron_crown(const Props *props, const Thing *crown)
{
    const float warning = boss_warning(props, crown);
    const Colour iron = colour_mix(IRON, WHITE, 0.5f * props_flash(props, crown));
    const float reel = crown->progress > 0 ? 0.3f * sinf(PI * crown->progress) : 0;
    const Pose pose = pose_at(vec2(crown->position.x, crown->position.y),
                              clampf(0.03f * crown->velocity.x, -0.4f, 0.4f) + reel, 1);
    canvas_glow(props->canvas, crown->position, 220 + 60 * warning,
                colour_fade(HOSTILE, crown->flags & THING_ACTIVE ? 0.55f : 0.15f));
    draw_spires(props, crown, pose, iron, false);
    draw_spires(props, crown, pose, iron, true);
    draw_band(props, crown, pose, iron);
    draw_jewel(props, crown, warning);
    if (crown->flags & THING_SHIELDED) {
        const Polygon shield = polygon_regular(pose_point(pose, vec2(0, -14)), SHIELD_RADIUS, 12,
                                               props->time * -0.006f);
        fill(props->canvas, shield, colour_fade(SHIELDING, 0.1f));
        stroke_around(props->canvas, shield, crown->flags & THING_PROTECTED ? 7 : 3,
                      colour_fade(SHIELDING, 0.7f));
    }
}
