#include "view/sports/draw_race.h"

#include <stdio.h>

#include "base/trig.h"
#include "view/gfx/text.h"
#include "view/things/draw_pilot.h"

enum {
    CHEQUERS = 16,
    RING_PIECES = 4,
    HUNDREDTHS = 100
};

static const float GHOST_OPACITY = 0.45f;
static const float LATER_OPACITY = 0.6f;
static const float OTHER_OPACITY = 0.22f;

RaceTime race_time(int ticks)
{
    RaceTime time;
    const int seconds = ticks / TICKS_PER_SECOND;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", seconds / 60, seconds % 60,
             ticks % TICKS_PER_SECOND * HUNDREDTHS / TICKS_PER_SECOND);
    return time;
}

RaceTime race_gap(int ticks)
{
    RaceTime gap;
    snprintf(gap.text, sizeof gap.text, "%c%d.%02d", ticks < 0 ? '-' : '+',
             abs(ticks) / TICKS_PER_SECOND,
             abs(ticks) % TICKS_PER_SECOND * HUNDREDTHS / TICKS_PER_SECOND);
    return gap;
}

Colour metal_colour(Metal metal)
{
    static const Colour COLOURS[] = {HEX(0xffd24a), HEX(0xd5ddf2), HEX(0xd98a4e), HEX(0x8f9bc4)};
    return COLOURS[metal];
}

void draw_race_medal(Canvas *canvas, Vec2 centre, float radius, Metal metal, bool held)
{
    const Pose pose = pose_at(centre, 0, radius);
    const Colour colour = metal_colour(metal);
    const Polygon disc = polygon_regular(centre, radius, 12, 0);
    if (!held) {
        stroke_around(canvas, disc, radius / 8, colour_fade(colour, 0.5f));
        return;
    }
    fill_outlined(
        canvas,
        polygon_posed(pose, POLYGON({-0.8f, -1.6f}, {0.8f, -1.6f}, {0.3f, -0.7f}, {-0.3f, -0.7f})),
        ACCENT);
    fill_outlined(canvas, disc, colour_shade(colour, 0.75f));
    fill(canvas, polygon_regular(centre, 0.76f * radius, 12, 0), colour);
    fill(canvas,
         polygon_posed(pose, POLYGON({0.5f, 0}, {-0.35f, 0.42f}, {-0.15f, 0}, {-0.35f, -0.42f})),
         colour_shade(colour, 0.5f));
}

void draw_medal_post(const Props *props, const Thing *medal)
{
    const Metal metal = medal->variant;
    const Vec2 below = {medal->position.x, medal->position.y + 40};
    draw_race_medal(props->canvas, medal->position, 20, metal, true);
    text_draw(props->canvas, below,
              (TextStyle){22, metal_colour(metal), ALIGN_CENTRE, .shadowed = true},
              race_time(medal_ticks(props->level, metal)).text);
}

static bool is_marked(const Props *props, const Thing *gate, MarkerKind kind)
{
    const Guide *guide = &props->scene->guide;
    const unsigned viewers = props->merged ? props->viewers | 1u << props->seat : 1u << props->seat;
    bool marked = false;
    for (const Marker *marker = guide->markers; marker < guide->markers + guide->marker_count;
         marker++) {
        marked |= marker->kind == kind && marker->seats & viewers &&
                  vec2_distance(marker->position, gate->position) < 1;
    }
    return marked;
}

static void draw_chevrons(const Props *props, const Thing *gate, Colour colour)
{
    const Pose pose = pose_at(gate->position, gate->angle, 1);
    for (int i = -1; i <= 1; i++) {
        const float x = 28 * (float)i;
        const float lit = 0.65f + 0.35f * props->flashes * sinf(props->time * 0.15f - (float)i);
        for (int side = -1; side <= 1; side += 2) {
            stroke(props->canvas, pose_point(pose, vec2(x - 10, 24 * (float)side)),
                   pose_point(pose, vec2(x + 10, -2 * (float)side)), 8, colour_fade(colour, lit));
        }
    }
}

/* A hangar shows what one leaves it as. */
static void draw_next_body(const Props *props, const Thing *gate, Colour colour)
{
    if (gate->flags & THING_GROUNDED) {
        draw_hull(props->canvas, &props->models->ships[props->scene->rules.ships[props->seat]],
                  pose_at(gate->position, gate->angle, 0.9f), colour, 0);
        return;
    }
    const Thing pilot = {.kind = ENTITY_PILOT,
                         .position = gate->position,
                         .size = ENTITY_KINDS[ENTITY_PILOT].size,
                         .velocity = {6, 0},
                         .flags = THING_GROUNDED};
    draw_pilot(props->canvas, &pilot,
               (Outfit){.suit = colour, .helmet = colour, .visor = INK, .gun = colour},
               props->time);
}

/* The next gate is bright, the one after it plain, and the rest are faint. */
void draw_gate(const Props *props, const Thing *gate)
{
    Canvas *canvas = props->canvas;
    const bool is_next = is_marked(props, gate, MARKER_GATE);
    const bool is_finish = gate->flags & THING_ACTIVE;
    const float radius = gate->size.x / 2 + (is_next ? 4 * props_pulse(props, 0.15f) : 0);
    const Colour colour = !is_next ? PAPER : gate->variant == GATE_HANGAR ? HEALING : OBJECTIVE;
    const float opacity = canvas->opacity;
    if (is_next) {
        canvas_glow(canvas, gate->position, 2.2f * radius, colour_fade(colour, 0.4f));
    } else if (!is_finish && props->scene->guide.marker_count > 0) {
        canvas->opacity *=
            is_marked(props, gate, MARKER_LATER_GATE) ? LATER_OPACITY : OTHER_OPACITY;
    }
    const int pieces = is_finish ? CHEQUERS : RING_PIECES;
    const float width = is_finish ? 20 : is_next ? 11 : 6;
    stroke_arc(canvas, gate->position, radius, 0, 1, width + 6, INK);
    for (int i = 0; i < pieces; i++) {
        stroke_arc(canvas, gate->position, radius,
                   props->time * 0.01f + TAU * (float)i / (float)pieces,
                   (is_finish ? 0.5f : 0.88f) / (float)pieces, width, is_finish ? WHITE : colour);
    }
    if (is_finish) {
        text_draw(canvas, gate->position,
                  (TextStyle){34, colour, ALIGN_CENTRE, .face = FACE_DISPLAY, .shadowed = true},
                  "FINISH");
    } else if (gate->variant == GATE_HANGAR) {
        draw_next_body(props, gate, colour);
    } else {
        draw_chevrons(props, gate, colour);
    }
    canvas->opacity = opacity;
}

void draw_race_ghost(const Props *props)
{
    Thing pose;
    if (!props->ghost || !best_run_pose(props->ghost, props->race_clock, &pose)) {
        return;
    }
    Canvas *canvas = props->canvas;
    const float opacity = canvas->opacity;
    canvas_glow(canvas, pose.position, 90, colour_fade(SHIELDING, 0.4f));
    canvas->opacity *= GHOST_OPACITY;
    if (pose.kind == ENTITY_SHIP) {
        draw_hull(canvas, &props->models->ships[pose.ship_class],
                  pose_at(pose.position, pose.angle, 1), PAPER, 0.6f);
    } else {
        draw_pilot(canvas, &pose,
                   (Outfit){.suit = PAPER, .helmet = PAPER, .visor = SHIELDING, .gun = PAPER},
                   props->time);
    }
    canvas->opacity = opacity;
}
