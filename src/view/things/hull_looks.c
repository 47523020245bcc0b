#include "view/things/hull_looks.h"

#include "base/trig.h"
#include "view/gfx/palette.h"

enum {
    FLUTES = 4,
    TREADS = 4,
    GHOSTS = 3
};

static const float DRILL_BASE = 13;
static const float DRILL_TIP = 56;
static const float DRILL_RADIUS = 21;

static Pose along_travel(const Hull *hull)
{
    return pose_at(hull->ship->position, vec2_angle(hull->ship->velocity), 1);
}

static void draw_shock_cone(const Hull *hull)
{
    const Pose pose = along_travel(hull);
    for (int side = -1; side <= 1; side += 2) {
        const float y = (float)side;
        fill(hull->canvas, polygon_posed(pose, POLYGON({84, 0}, {-50, 66 * y}, {64, 0})), PAPER);
        fill(hull->canvas,
             polygon_posed(pose, POLYGON({-20, 36 * y}, {-190, 40 * y}, {-34, 44 * y})),
             hull->colour);
    }
}

static void draw_bow_wave(const Hull *hull)
{
    const Pose pose = along_travel(hull);
    const float heading = vec2_angle(pose.x);
    canvas_glow(hull->canvas, pose_point(pose, vec2(56, 0)), 120, FLAME);
    for (int wave = 2; wave >= 0; wave--) {
        const float back = (float)wave;
        stroke_arc(hull->canvas, pose_point(pose, vec2(-8 - 34 * back, 0)), 84, heading - 0.95f,
                   0.3f, 18 - 5 * back, colour_fade(wave ? hull->colour : FLAME, 1 - 0.3f * back));
    }
    stroke_arc(hull->canvas, pose.origin, 80, heading - 0.75f, 0.24f, 7, WHITE);
}

static void draw_corkscrew(const Hull *hull)
{
    enum {
        STEPS = 22
    };
    const Pose pose = along_travel(hull);
    for (int strand = -1; strand <= 1; strand += 2) {
        Vec2 last = pose_point(pose, vec2(80, 0));
        for (int step = 1; step <= STEPS; step++) {
            const float t = (float)step / STEPS;
            const float swing = 66 * sqrtf(t) * sinf(8 * t - 0.7f * hull->time) * (float)strand;
            const Vec2 next = pose_point(pose, vec2(80 - 190 * t, swing));
            stroke(hull->canvas, last, next, 6,
                   colour_fade(strand < 0 ? PAPER : hull->colour, minf(2.1f - 2 * t, 1)));
            last = next;
        }
    }
}

static void draw_ghost_wings(const Hull *hull)
{
    for (int ghost = 1; ghost <= GHOSTS; ghost++) {
        Pose pose = hull->pose;
        pose.origin = vec2_along(pose.origin, hull->ship->velocity, -2.2f * (float)ghost);
        const Colour colour = colour_fade(hull->colour, 0.65f - 0.17f * (float)ghost);
        for (int side = 0; side < 2; side++) {
            fill(hull->canvas, polygon_posed(pose, POLYGON({4, 0}, {25, 43}, {12, 54}, {-5, 43})),
                 colour);
            fill(hull->canvas, polygon_posed(pose, POLYGON({0, 0}, {-18, 35}, {-43, 24})), colour);
            pose.y = vec2_scale(pose.y, -1);
        }
    }
}

/* On the drill's edge, `t` of the way from its base to its tip. */
static Vec2 drill_edge(float t, float side)
{
    t = clampf(t, 0, 1);
    return vec2(lerpf(DRILL_BASE, DRILL_TIP, t), side * DRILL_RADIUS * (1 - t));
}

static void draw_drill(const Hull *hull)
{
    const unsigned flags = hull->ship->flags;
    const bool boring = flags & (THING_DASHING | THING_DITCHED);
    const float turns = hull->time * (boring ? 0.3f : flags & THING_EMPTY ? 0 : 0.035f);
    const float phase = 1 - fmodf(turns, 1);
    const Colour metal = boring ? RGB(0xfff0c8) : PAPER;
    const Vec2 tip = drill_edge(1, 0);
    fill(hull->canvas, polygon_posed(hull->pose, POLYGON(drill_edge(0, -1), tip, drill_edge(0, 1))),
         metal);
    fill(hull->canvas,
         polygon_posed(hull->pose, POLYGON(drill_edge(0, 0.2f), tip, drill_edge(0, 1))),
         colour_shade(metal, 0.72f));
    for (int flute = -1; flute < FLUTES; flute++) {
        const float t = ((float)flute + phase) / FLUTES;
        fill(hull->canvas,
             polygon_posed(hull->pose, POLYGON(drill_edge(t, -1), drill_edge(t + 0.09f, -1),
                                               drill_edge(t + 0.25f, 1), drill_edge(t + 0.16f, 1))),
             boring ? RGB(0xe0662c) : SLATE);
    }
    for (int tread = 0; tread < 2 * TREADS; tread++) {
        const float x = -29 + 26 * ((float)(tread % TREADS) + phase) / TREADS;
        const float side = tread < TREADS ? -1 : 1;
        stroke(hull->canvas, pose_point(hull->pose, vec2(x, 23 * side)),
               pose_point(hull->pose, vec2(x, 31 * side)), 3, STEEL);
    }
}

const HullLook *hull_look(const Thing *ship)
{
    static const HullLook LOOKS[SHIP_CLASS_COUNT] = {
        [SHIP_DART] = {{-31, 0}, 52, 7.5f, {-28, 33}, 0, NULL, draw_shock_cone},
        [SHIP_BULL] = {{-38, 17}, 38, 7.5f, {-16, 33}, 0, NULL, draw_bow_wave},
        [SHIP_MOLE] = {{-38, 0}, 36, 11, {-29, 28}, 0, draw_drill, draw_corkscrew},
        [SHIP_MOTH] = {{-26, 0}, 46, 5, {12, 50}, 0.2f, NULL, draw_ghost_wings},
    };
    return &LOOKS[ship->ship_class % SHIP_CLASS_COUNT];
}

/* Replays from before hulls kept their paint have only the last pilot's seat. */
Colour hull_paint(const Rules *rules, const Thing *ship)
{
    const int owner = ship->painted ? ship->paint : ship->seat;
    return owner == NO_SEAT ? STEEL : side_colour(rules, owner);
}
