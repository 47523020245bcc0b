#include "view/links/draw_devices.h"

#include "base/trig.h"
#include "game/links/uses.h"
#include "view/gfx/widgets.h"
#include "view/rock/areas.h"
#include "view/world/draw_tiles.h"

#define JAMMER_TINT RGB(0xff6ad5)
#define REACTOR_TINT RGB(0xb6ff4a)

static const float SCAN_SPACING = 96;
static const float EMBLEM_SPACING = 384;

/* A target for one that must be shot, a lever for one that must be touched, and else a button. */
static void draw_switch_face(Canvas *canvas, const Thing *button, Colour light)
{
    const Vec2 at = button->position;
    const bool pressed = button->flags & THING_ACTIVE;
    if (button->variant == SWITCH_TOUCH) {
        const Vec2 knob = {at.x, at.y + (pressed ? 13 : -13)};
        canvas_rect(canvas, rect_around(at, vec2(7, 30)), INK);
        stroke(canvas, at, knob, 5, STEEL);
        fill_outlined(canvas, polygon_chamfered(rect_around(knob, vec2(26, 10)), 3), light);
    } else if (button->variant == SWITCH_SHOOT) {
        stroke_arc(canvas, at, 14, 0, 1, 4, light);
        fill_disc(canvas, at, pressed ? 9 : 5, light);
    } else {
        fill_outlined(canvas, polygon_regular(at, pressed ? 11 : 15, 8, PI / 8), light);
        fill(canvas, polygon_regular(at, 6, 4, 0), pressed ? INK : WHITE);
    }
}

void draw_switch(const Props *props, const Thing *button)
{
    Canvas *canvas = props->canvas;
    const bool pressed = button->flags & THING_ACTIVE;
    const Colour light = pressed ? HEALING : LINK_TINT;
    canvas_glow(canvas, button->position, 100,
                colour_fade(light, pressed ? 0.25f : 0.3f + 0.35f * props_pulse(props, 0.1f)));
    fill_outlined(canvas, polygon_chamfered(thing_box(button), 9), STEEL);
    fill(canvas, polygon_chamfered(rect_grow(thing_box(button), -3), 7), SLATE);
    draw_switch_face(canvas, button, light);
    if (pressed && button->progress > 0) {
        stroke_arc(canvas, button->position, 37, -PI / 2, 1 - button->progress, 5, OBJECTIVE);
    }
}

void draw_shutter(const Props *props, const Thing *door)
{
    Canvas *canvas = props->canvas;
    const Rect box = thing_box(door);
    if (door->flags & THING_ABSENT) {
        stroke_around(canvas, polygon_chamfered(rect_grow(box, -4), 6), 2,
                      colour_fade(LINK_TINT, 0.2f));
        return;
    }
    canvas_glow(canvas, door->position, 70, colour_fade(LINK_TINT, 0.22f));
    draw_panel(canvas, box, colour_mix(SLATE, LINK_TINT, 0.18f));
    for (int slat = -1; slat <= 1; slat += 2) {
        canvas_rect(canvas,
                    rect_around(vec2(door->position.x, door->position.y + 20 * (float)slat),
                                vec2(door->size.x - 12, 5)),
                    LINK_TINT);
    }
    fill_outlined(canvas, polygon_regular(door->position, 9, 4, 0), LINK_TINT);
}

/* A whole outline would look like a wall. */
static void draw_corners(const Props *props, Rect box, Colour colour)
{
    const float arm = minf(44, minf(rect_size(box).x, rect_size(box).y) / 3);
    const float width = props_at_least(props, 5, 1);
    for (int i = 0; i < 4; i++) {
        const Vec2 inward = {i & 1 ? -arm : arm, i & 2 ? -arm : arm};
        const Vec2 corner = {i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y};
        const Vec2 thickness = vec2_scale(inward, width / arm);
        canvas_rect(props->canvas,
                    rect_between(corner, vec2(corner.x + inward.x, corner.y + thickness.y)),
                    colour);
        canvas_rect(props->canvas,
                    rect_between(corner, vec2(corner.x + thickness.x, corner.y + inward.y)),
                    colour);
    }
}

static Rect seen_part_of(const Props *props, Rect box)
{
    return (Rect){rect_nearest(props->area, box.min), rect_nearest(props->area, box.max)};
}

/* Only one that has to be held, or filled, is seen. */
void draw_trigger(const Props *props, const Thing *trigger)
{
    const Placement *placement = scene_placement(props->level, trigger->placement);
    const bool is_bay = trigger->variant == TRIGGER_REACTOR;
    if (placement && placement->attributes.delay_ticks == 0 && !is_bay) {
        return;
    }
    Canvas *canvas = props->canvas;
    const Rect box = thing_box(trigger);
    const bool done = trigger->progress >= 1;
    const Colour waiting = is_bay ? REACTOR_TINT : OBJECTIVE;
    const Colour colour = done ? HEALING : waiting;
    const float life = trigger->flags & THING_ACTIVE ? 0.1f + 0.08f * props_pulse(props, 0.2f) : 0;
    canvas_gradient(canvas, seen_part_of(props, box), colour_fade(colour, 0.02f),
                    colour_fade(colour, done ? 0.08f : 0.16f + life));
    draw_corners(props, box, colour_fade(colour, done ? 0.4f : 0.9f));
    if (done) {
        return;
    }
    const float radius = minf(34, minf(trigger->size.x, trigger->size.y) / 3);
    stroke_dashed_ring(canvas, trigger->position, radius, props->time * 0.02f,
                       colour_fade(colour, 0.7f));
    if (is_bay) {
        draw_chevron(canvas, vec2(trigger->position.x, trigger->position.y + 8), vec2(0, 1), 16,
                     colour);
    }
    if (trigger->progress > 0) {
        stroke_arc(canvas, trigger->position, radius + 10, -PI / 2, trigger->progress, 8, colour);
    }
}

void draw_spawner(const Props *props, const Thing *spawner)
{
    Canvas *canvas = props->canvas;
    const Vec2 at = spawner->position;
    const bool live = spawner->flags & THING_ACTIVE;
    const Colour light = live ? colour_mix(HOSTILE, WHITE, 0.6f * spawner->progress) : MUTED;
    canvas_glow(canvas, at, 80 + 70 * spawner->progress,
                colour_fade(HOSTILE, live ? 0.3f + 0.5f * spawner->progress : 0));
    fill_outlined(canvas, polygon_regular(at, 36, 6, 0), SLATE);
    fill(canvas, polygon_regular(at, 27, 6, 0), INK);
    for (int blade = 0; blade < 3; blade++) {
        const float angle = (live ? props->time * 0.03f : 0) + TAU * (float)blade / 3;
        stroke_arc(canvas, at, 12 + 9 * spawner->progress, angle, 0.2f, 6,
                   colour_fade(light, live ? 1 : 0.4f));
    }
}

void draw_reactor(const Props *props, const Thing *reactor)
{
    Canvas *canvas = props->canvas;
    const Vec2 at = reactor->position;
    if (reactor->flags & THING_ABSENT) {
        return;
    }
    canvas_glow(canvas, at, 150,
                colour_fade(REACTOR_TINT, 0.4f + 0.3f * props_pulse(props, 0.12f)));
    stroke_arc(canvas, vec2(at.x, at.y - 27), 8, 0, 1, 4, STEEL);
    fill_outlined(canvas, polygon_regular(at, 28, 8, PI / 8), STEEL);
    fill_disc(canvas, at, 20, REACTOR_TINT);
    for (int vane = 0; vane < 3; vane++) {
        const Pose pose = pose_at(at, props->time * 0.03f + TAU * (float)vane / 3, 18);
        fill(canvas, polygon_posed(pose, POLYGON({0.2f, 0}, {0.87f, -0.5f}, {1, 0}, {0.87f, 0.5f})),
             INK);
    }
}

/* It glows little, since it is meant to be looked for. */
void draw_relic(const Props *props, const Thing *relic)
{
    static const Colour VIOLET = HEX(0xc79bff);
    if (relic->flags & THING_ABSENT) {
        return;
    }
    const Vec2 at = {relic->position.x, relic->position.y + 3 * sinf(props->time * 0.05f)};
    Polygon star = polygon_regular(at, 23, 10, -PI / 2 + 0.2f * sinf(props->time * 0.03f));
    for (int corner = 1; corner < star.count; corner += 2) {
        star.corners[corner] = vec2_lerp(at, star.corners[corner], 0.5f);
    }
    canvas_glow(props->canvas, at, 64,
                colour_fade(VIOLET, 0.3f + 0.2f * props_pulse(props, 0.07f)));
    fill_outlined(props->canvas, star, VIOLET);
    fill_disc(props->canvas, at, 5, WHITE);
}

static void draw_no_guns_emblem(Canvas *canvas, Vec2 at)
{
    const Colour colour = colour_fade(JAMMER_TINT, 0.3f);
    canvas_rect(canvas, (Rect){{at.x - 15, at.y - 9}, {at.x + 16, at.y - 1}}, colour);
    canvas_rect(canvas, (Rect){{at.x - 15, at.y - 1}, {at.x - 6, at.y + 12}}, colour);
    stroke_arc(canvas, at, 27, 0, 1, 4, colour);
    stroke(canvas, vec2(at.x - 18, at.y - 18), vec2(at.x + 18, at.y + 18), 4, colour);
}

void draw_jammer(const Props *props, const Thing *jammer)
{
    const Rect box = thing_box(jammer);
    const Rect seen = seen_part_of(props, box);
    const float drift = fmodf(props->time * 0.5f, SCAN_SPACING);
    for (int line = floor_to_int((seen.min.y - drift) / SCAN_SPACING) + 1;
         (float)line * SCAN_SPACING + drift < seen.max.y; line++) {
        const float y = (float)line * SCAN_SPACING + drift;
        canvas_rect(props->canvas, (Rect){{seen.min.x, y - 2}, {seen.max.x, y}},
                    colour_fade(JAMMER_TINT, 0.1f));
    }
    draw_corners(props, box, colour_fade(JAMMER_TINT, 0.7f));
    for (int side = 0; side < 2; side++) {
        const float x = side ? box.max.x - TILE_SIZE / 2.0f : box.min.x + TILE_SIZE / 2.0f;
        const int count = maxi((int)(jammer->size.y / EMBLEM_SPACING), 1);
        for (int i = 0; i < count; i++) {
            const Vec2 at = {x, lerpf(box.min.y, box.max.y, ((float)i + 0.5f) / (float)count)};
            if (rect_contains(rect_grow(props->area, TILE_SIZE), at)) {
                draw_no_guns_emblem(props->canvas, at);
            }
        }
    }
}
