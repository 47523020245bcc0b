/* The crab: a salvage machine on six legs, under a lid with a lifting ring. */
#include "view/enemies/draw_enemies.h"

#include "base/trig.h"

#define SHELL RGB(0xd9553f)
#define UNDERSIDE RGB(0x454b73)

static const float FLOOR = 54; /* below its middle, in the units that it is drawn in */

/* Its feet stay on the floor however its body sinks, and tuck up in a leap. */
static void draw_legs(const Props *props, const Thing *crab, Pose ground, Pose body)
{
    const bool airborne = crab->flags & THING_DASHING && !(crab->flags & THING_GROUNDED);
    const float effort = minf(absf(crab->velocity.x) / 2, 1);
    for (int leg = 0; leg < 6; leg++) {
        const float side = leg % 2 ? 1 : -1;
        const int pair = leg / 2;
        const float out = (float)(2 - pair);
        const float phase = crab->position.x * 0.07f + 2.1f * (float)leg;
        const Vec2 hip = pose_point(body, vec2(side * (28 + 16 * out), 14));
        const Vec2 knee = pose_point(body, vec2(side * (56 + 26 * out), 14 - 13 * out));
        const Vec2 foot =
            pose_point(ground, vec2(side * (54 + 32 * out) + 14 * effort * cosf(phase),
                                    FLOOR - (airborne ? 14 : 14 * effort * maxf(sinf(phase), 0))));
        const Colour metal = colour_shade(STEEL, 0.7f + 0.15f * (float)pair);
        const Vec2 across = vec2_scale(vec2_perp(vec2_toward(knee, foot)), 12);
        fill_outlined(props->canvas, polygon_bar(hip, knee, 15), metal);
        fill_outlined(props->canvas, POLYGON(vec2_add(knee, across), foot, vec2_sub(knee, across)),
                      metal);
        fill_outlined(props->canvas, polygon_regular(knee, 11, 6, 0), SHELL);
    }
}

static void draw_claw(const Props *props, Pose body, Vec2 wrist, float raised, float gape,
                      Colour shell)
{
    const Pose claw = pose_within(body, wrist, -raised);
    fill_outlined(props->canvas, polygon_bar(pose_point(body, vec2(50, 14)), claw.origin, 15),
                  UNDERSIDE);
    fill_outlined(props->canvas,
                  polygon_posed(pose_within(claw, vec2(14, 6), gape),
                                POLYGON({0, -4}, {44, -4}, {26, 13}, {2, 13})),
                  colour_shade(shell, 0.7f));
    fill_outlined(
        props->canvas,
        polygon_posed(pose_within(claw, vec2(0, 0), -0.5f * gape),
                      POLYGON({-10, 4}, {-4, -20}, {26, -28}, {54, -16}, {68, 4}, {14, 10})),
        shell);
}

/* The ring stands up, in gold, for as long as a hook would catch it. */
static void draw_lid(const Props *props, const Thing *crab, Pose body, Colour shell)
{
    Canvas *canvas = props->canvas;
    const float open = minf(minf(8 * crab->progress, 14 * (1 - crab->progress)), 1);
    const Pose lid = pose_within(body, vec2(-84, -6), -1.05f * open);
    const bool offered = crab->flags & THING_DUCKING;
    const Vec2 ring = pose_point(lid, vec2(84, offered ? -74 : -54));
    if (offered) {
        canvas_glow(canvas, ring, 120 + 40 * props_pulse(props, 0.3f), OBJECTIVE);
    }
    stroke_arc(canvas, ring, offered ? 20 : 13, 0, 1, 13, INK);
    stroke_arc(canvas, ring, offered ? 20 : 13, 0, 1, 7, offered ? OBJECTIVE : MUTED);
    for (int spike = 0; spike < 2 * mini(crab->variant, BOSS_STAGES - 1); spike++) {
        const float side = spike % 2 ? 1 : -1;
        const Pose base =
            pose_within(lid, vec2(84 + side * (spike < 2 ? 56 : 34), spike < 2 ? -30 : -42),
                        side * (spike < 2 ? 0.7f : 0.3f));
        fill_outlined(canvas, polygon_posed(base, POLYGON({-9, 0}, {0, -30}, {9, 0})), PAPER);
    }
    fill_outlined(canvas,
                  polygon_posed(lid, POLYGON({-6, 2}, {16, -32}, {52, -50}, {116, -50}, {152, -32},
                                             {174, 2})),
                  shell);
    fill(canvas, polygon_posed(lid, POLYGON({16, -32}, {52, -50}, {116, -50}, {152, -32})),
         colour_mix(shell, WHITE, 0.22f));
    fill(canvas, polygon_posed(lid, POLYGON({-6, 2}, {2, -11}, {166, -11}, {174, 2})), INK);
    for (int stripe = 0; stripe < 7; stripe++) {
        const float x = 4 + 23 * (float)stripe;
        fill(canvas, polygon_posed(lid, POLYGON({x, 0}, {x + 8, -9}, {x + 20, -9}, {x + 12, 0})),
             FLAME);
    }
    for (int seam = -1; seam <= 1; seam += 2) {
        stroke(canvas, pose_point(lid, vec2(84 + 32 * (float)seam, -50)),
               pose_point(lid, vec2(84 + 42 * (float)seam, -11)), 3, colour_shade(shell, 0.55f));
    }
}

static void draw_eyes(const Props *props, const Thing *crab, Pose body, float warning)
{
    const bool lit =
        crab->flags & THING_ACTIVE && !(crab->flags & THING_DUCKING) && crab->progress == 0;
    for (int eye = 0; eye < 2; eye++) {
        const Vec2 at = pose_point(body, vec2(30 + 30 * (float)eye, 13));
        if (lit) {
            canvas_glow(props->canvas, at, 50 + 50 * warning, HOSTILE);
        }
        fill_outlined(props->canvas, polygon_regular(at, 9, 6, 0),
                      lit ? colour_mix(HOSTILE, WHITE, 0.3f + 0.6f * warning) : SLATE);
    }
}

void draw_crab(const Props *props, const Thing *crab)
{
    const float warning = boss_warning(props, crab);
    const bool slumped =
        crab->flags & THING_DUCKING || crab->progress > 0 || !(crab->flags & THING_ACTIVE);
    const bool roars = crab->flags & THING_PROTECTED && crab->flags & THING_ACTIVE;
    const Colour shell = colour_mix(SHELL, WHITE, 0.6f * props_flash(props, crab));
    const float raised = slumped ? -0.15f : roars ? 1.1f : 0.15f + 0.7f * warning;
    const float gape =
        slumped ? 0.1f : 0.3f + 0.3f * sinf(props->time * (roars || warning > 0 ? 0.5f : 0.06f));
    Pose ground = pose_at(crab->position, 0, crab->size.y / (2 * FLOOR));
    ground.x.x *= crab->flags & THING_FACES_LEFT ? -1 : 1;
    const Pose body = pose_within(
        ground, vec2(0, slumped ? 16 : 2 * sinf(props->time * 0.08f) - 8 + 12 * warning),
        roars ? -0.14f : 0);
    draw_claw(props, body, vec2(76, -8 - 30 * raised), raised + 0.2f, gape,
              colour_shade(shell, 0.6f));
    draw_legs(props, crab, ground, body);
    fill_outlined(
        props->canvas,
        polygon_posed(body, POLYGON({-82, -8}, {82, -8}, {70, 26}, {36, 38}, {-46, 38}, {-72, 24})),
        UNDERSIDE);
    if (crab->progress > 0) {
        draw_boss_heart(props, crab, pose_point(body, vec2(6, -18)), 30);
    }
    draw_lid(props, crab, body, shell);
    draw_eyes(props, crab, body, warning);
    draw_claw(props, body, vec2(92, 18 - 30 * raised), raised, gape, shell);
}
