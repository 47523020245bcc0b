/* The worm: bony plates on a long body, of which only a shadow shows inside rock. */
#include "view/enemies/draw_enemies.h"

#include "base/trig.h"

#define BONE RGB(0xe6d3ad)
#define HIDE RGB(0x6d3358)
#define GULLET RGB(0x3a0d22)

static const float QUILL_SIGHT = 300;

static Pose pose_of(const Thing *part)
{
    return pose_at(part->position, part->angle, part->size.x / 100);
}

static void draw_shadow(const Props *props, Polygon outline)
{
    fill(props->canvas, outline, colour_fade(INK, 0.45f));
    stroke_around(props->canvas, outline, 3, colour_fade(HOSTILE, 0.4f));
}

void draw_worm_ring(const Props *props, const Thing *ring)
{
    Canvas *canvas = props->canvas;
    const Pose pose = pose_of(ring);
    const Polygon flesh = polygon_posed(
        pose, POLYGON({44, -30}, {20, -44}, {-30, -40}, {-46, 0}, {-30, 40}, {20, 44}, {44, 30}));
    if (ring->flags & THING_GROUNDED) {
        draw_shadow(props, flesh);
        return;
    }
    const bool bristles = ring->flags & THING_ALERT;
    fill_outlined(canvas, flesh,
                  ring->flags & THING_SHIELDED ? HIDE : colour_mix(HIDE, FLAME, 0.45f));
    for (int side = -1; side <= 1; side += 2) {
        const float y = (float)side;
        const Vec2 tip = bristles ? vec2(0, 98 * y) : vec2(-40, 70 * y);
        if (bristles) {
            stroke_fading(canvas, (Vertex){ring->position, colour_fade(HOSTILE, 0.7f)},
                          (Vertex){vec2_along(ring->position, vec2_unit(pose.y), y * QUILL_SIGHT),
                                   colour_fade(HOSTILE, 0)},
                          4);
        }
        fill_outlined(canvas, polygon_posed(pose, POLYGON({12, 44 * y}, tip, {-16, 44 * y})),
                      HOSTILE);
        fill_outlined(
            canvas,
            polygon_posed(pose, POLYGON({30, 5 * y}, {20, 42 * y}, {-24, 52 * y}, {-14, 5 * y})),
            colour_shade(BONE, pose.y.y * y > 0 ? 0.72f : 1));
    }
    fill(canvas, polygon_posed(pose, POLYGON({24, 0}, {6, 9}, {-12, 0}, {6, -9})), FLAME);
}

static void draw_jaw(const Props *props, const Thing *worm, Pose pose, float gape, Colour bone)
{
    Canvas *canvas = props->canvas;
    const Pose jaw = pose_within(pose, vec2(-24, -8), -gape);
    for (int tooth = 0; tooth < 4; tooth++) {
        const float x = 34 + 15 * (float)tooth;
        fill_outlined(canvas, polygon_posed(jaw, POLYGON({x, 0}, {x + 4, 18}, {x + 13, 0})), WHITE);
    }
    fill_outlined(
        canvas,
        polygon_posed(jaw, POLYGON({12, -34}, {-44 - 10 * (float)worm->variant, -68}, {-12, -20})),
        HOSTILE);
    fill_outlined(
        canvas,
        polygon_posed(jaw, POLYGON({-22, 4}, {-18, -38}, {26, -44}, {72, -26}, {102, 6}, {40, 2})),
        bone);
    fill(canvas, polygon_posed(jaw, POLYGON({-22, 4}, {-20, -14}, {70, -10}, {102, 6}, {40, 2})),
         colour_shade(bone, 0.75f));
    for (int eye = 0; eye < 3; eye++) {
        const bool lit = worm->flags & THING_ACTIVE && worm->progress == 0;
        fill_outlined(
            canvas,
            polygon_posed(jaw, polygon_regular(vec2(14 + 17 * (float)eye, 4 * (float)eye - 28),
                                               6.5f - (float)eye, 4, 0)),
            lit ? HOSTILE : SLATE);
    }
}

static float gape_of(const Props *props, const Thing *worm)
{
    if (worm->progress > 0) {
        return 0.85f + 0.07f * sinf(props->time * 0.7f);
    }
    if (!(worm->flags & THING_ACTIVE)) {
        return 0;
    }
    return worm->flags & (THING_DASHING | THING_PROTECTED)
               ? 0.6f
               : 0.1f + 0.06f * sinf(props->time * 0.15f) + 0.45f * boss_warning(props, worm);
}

void draw_worm(const Props *props, const Thing *worm)
{
    Canvas *canvas = props->canvas;
    Pose pose = pose_of(worm);
    const float gape = gape_of(props, worm);
    const Colour bone = colour_mix(BONE, WHITE, props_flash(props, worm));
    if (worm->flags & THING_GROUNDED && !(worm->flags & THING_DASHING)) {
        canvas_glow(canvas, worm->position, 140 + 140 * boss_warning(props, worm),
                    colour_fade(HOSTILE, 0.7f));
        draw_shadow(props, polygon_posed(
                               pose, POLYGON({-44, -42}, {10, -50}, {74, 0}, {10, 50}, {-44, 42})));
        for (int side = -1; side <= 1; side += 2) {
            fill(canvas, polygon_posed(pose, polygon_regular(vec2(20, 22 * (float)side), 9, 4, 0)),
                 HOSTILE);
        }
        return;
    }
    canvas_glow(canvas, worm->position, 200, colour_fade(HOSTILE, 0.4f));
    fill_outlined(canvas, polygon_posed(pose, polygon_regular(vec2(-10, 0), 42, 8, PI / 8)),
                  GULLET);
    if (worm->progress > 0) {
        draw_boss_heart(props, worm, pose_point(pose, vec2(16, 0)), 30);
    }
    for (int jaw = 0; jaw < 2; jaw++) {
        draw_jaw(props, worm, pose, gape, colour_shade(bone, pose.y.y > 0 ? 1 : 0.78f));
        pose.y = vec2_scale(pose.y, -1);
    }
}
