#include "view/things/draw_entities.h"

#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/rock/areas.h"
#include "view/rock/materials.h"

enum {
    BOULDER_SIDES = 9,
    PORTAL_SIDES = 12
};

static const float LAVA_GLOW_SPACING = 3 * TILE_SIZE;
/* From the middle of its hitbox up into the roof. */
static const float STALACTITE_ROOT = TILE_SIZE / 2.0f + 4;

static Colour stone(const Props *props, const Thing *thing, float light)
{
    const Colour colour = colour_mix(props->palette->rock, props->palette->rim, light);
    return colour_mix(colour, WHITE, props_flash(props, thing));
}

void draw_stalactite(const Props *props, const Thing *spike)
{
    const bool shaking = spike->progress > 0 && spike->velocity.y == 0;
    const float tremor = shaking ? (0.04f + 0.1f * spike->progress) * sinf(props->time * 1.9f) : 0;
    if (spike->flags & THING_ABSENT) {
        return;
    }
    const Pose pose =
        pose_at(vec2(spike->position.x, spike->position.y - STALACTITE_ROOT), tremor, 1);
    fill_outlined(props->canvas,
                  polygon_posed(pose, POLYGON({-24, 0}, {24, 0}, {14, 30}, {0, 62}, {-16, 24})),
                  stone(props, spike, 0.2f));
    fill(props->canvas, polygon_posed(pose, POLYGON({-24, 0}, {-2, 0}, {0, 62}, {-16, 24})),
         stone(props, spike, 0.6f));
    /* The crack that tells it from the rock that stays. */
    fill(props->canvas, polygon_posed(pose, POLYGON({-22, 7}, {4, 10}, {21, 8}, {2, 15})), INK);
}

/* Its facets turn with it, and the light on them does not. */
void draw_boulder(const Props *props, const Thing *boulder)
{
    const Vec2 centre = boulder->position;
    const float radius = boulder->size.x / 2 + 1;
    const Pose pose = pose_at(centre, boulder->angle, radius);
    const Polygon ball = polygon_regular(centre, radius, BOULDER_SIDES, boulder->angle);
    const Vec2 peak = pose_point(pose, vec2(0.25f, -0.15f));
    if (boulder->flags & THING_ABSENT) {
        return;
    }
    fill_outlined(props->canvas, ball, stone(props, boulder, 0.25f));
    for (int i = 0; i < BOULDER_SIDES; i++) {
        const Vec2 next = ball.corners[(i + 1) % BOULDER_SIDES];
        const float light = vec2_dot(vec2_toward(centre, next), vec2(-0.5f, -0.85f));
        const Colour colour = colour_shade(stone(props, boulder, 0.35f),
                                           0.85f + 0.3f * light + 0.2f * noise(i, 0, 1));
        canvas_triangle(props->canvas, (Vertex){peak, colour}, (Vertex){ball.corners[i], colour},
                        (Vertex){next, colour});
    }
    fill(
        props->canvas,
        polygon_posed(pose, POLYGON({-0.9f, 0.2f}, {-0.3f, 0.05f}, {0.2f, 0.55f}, {-0.35f, 0.22f})),
        colour_fade(INK, 0.7f));
}

void draw_barrel(const Props *props, const Thing *barrel)
{
    Canvas *canvas = props->canvas;
    const Vec2 at = barrel->position;
    const Colour paint = colour_mix(RGB(0xd2452c), WHITE, props_flash(props, barrel));
    if (barrel->flags & THING_ABSENT) {
        return;
    }
    canvas_glow(canvas, at, 56, colour_fade(MOLTEN, 0.3f * props_pulse(props, 0.08f)));
    fill_outlined(canvas, polygon_chamfered(rect_around(at, vec2(38, 44)), 4), paint);
    canvas_rect(canvas, rect_around(vec2(at.x - 11, at.y), vec2(6, 42)), colour_shade(paint, 1.3f));
    for (int side = -1; side <= 1; side += 2) {
        canvas_rect(canvas, rect_around(vec2(at.x, at.y + 15 * (float)side), vec2(42, 4)),
                    colour_shade(paint, 0.45f));
    }
    fill(canvas, polygon_regular(vec2(at.x, at.y + 3), 14, 3, -PI / 2), OBJECTIVE);
    canvas_rect(canvas, rect_around(vec2(at.x, at.y + 2), vec2(3.5f, 11)), INK);
}

static bool is_at(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

Colour teleport_colour(const Level *level, Vec2 near)
{
    static const Colour COLOURS[] = {HEX(0x5cf2d0), HEX(0xc98cff), HEX(0xffc45c),
                                     HEX(0x7ab4ff), HEX(0xff8cb8), HEX(0xc4f060)};
    const Placement *nearest = NULL;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *each = &level->placements[i];
        if (each->kind == ENTITY_TELEPORT &&
            (!nearest || vec2_distance(rect_centre(placement_box(each)), near) <
                             vec2_distance(rect_centre(placement_box(nearest)), near))) {
            nearest = each;
        }
    }
    int number = 0;
    for (const Placement *each = level->placements; nearest && each < nearest; each++) {
        if (each->kind == ENTITY_TELEPORT && is_at(each->position, nearest->end) &&
            is_at(each->end, nearest->position)) {
            break;
        }
        number += each->kind == ENTITY_TELEPORT;
    }
    return COLOURS[number % COUNT_OF(COLOURS)];
}

static Polygon portal_at(Vec2 centre, float size, float angle)
{
    return polygon_posed((Pose){centre, {26 * size, 0}, {0, 36 * size}},
                         polygon_regular(vec2(0, 0), 1, PORTAL_SIDES, angle));
}

void draw_teleport(const Props *props, const Thing *teleport)
{
    Canvas *canvas = props->canvas;
    const Vec2 at = teleport->position;
    const Colour colour = teleport_colour(props->level, at);
    const Polygon mouth = portal_at(at, 1, 0.04f * props->time);
    canvas_glow(canvas, at, 90, colour_fade(colour, 0.6f));
    for (int i = 0; i < PORTAL_SIDES; i++) {
        const Colour edge = colour_fade(colour, i % 3 == 0 ? 0.9f : 0.35f);
        canvas_triangle(canvas, (Vertex){at, colour_fade(INK, 0.9f)},
                        (Vertex){mouth.corners[i], edge},
                        (Vertex){mouth.corners[(i + 1) % PORTAL_SIDES], colour_fade(colour, 0.3f)});
    }
    stroke_around(canvas, portal_at(at, 1, 0), 3, colour_mix(colour, WHITE, 0.45f));
}

/* Only arrowheads that leave it, since nothing can go in. */
static bool is_working(const Props *props, int teleport)
{
    const Scene *scene = props->scene;
    bool working = !props->level->placements[teleport].wired;
    for (int i = 0; i < scene->thing_count && !working; i++) {
        working = scene->things[i].placement == teleport + 1;
    }
    return working;
}

void draw_teleport_exits(const Props *props)
{
    const Level *level = props->level;
    const float spread = fmodf(0.015f * props->time, 1);
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *teleport = &level->placements[i];
        if (teleport->kind != ENTITY_TELEPORT ||
            !rect_contains(rect_grow(props->area, 2 * TILE_SIZE), teleport->end) ||
            !is_working(props, i)) {
            continue;
        }
        const Vec2 entrance = rect_centre(placement_box(teleport));
        const Vec2 at = vec2_add(entrance, vec2_sub(teleport->end, teleport->position));
        const Colour colour = teleport_colour(level, entrance);
        const Polygon ring = portal_at(at, 1 + 0.25f * spread, 0);
        canvas_glow(props->canvas, at, 64, colour_fade(colour, 0.5f));
        for (int corner = 1; corner < PORTAL_SIDES; corner += 2) {
            draw_chevron(props->canvas, ring.corners[corner], vec2_toward(at, ring.corners[corner]),
                         10, colour_fade(colour, 0.9f - 0.7f * spread * spread));
        }
    }
}

static Rect seen_part(const Props *props, Rect box)
{
    return (Rect){rect_nearest(props->area, box.min), rect_nearest(props->area, box.max)};
}

void draw_water_wash(const Props *props, const Thing *water)
{
    canvas_rect(props->canvas, seen_part(props, thing_box(water)),
                colour_fade(props->palette->water, 0.24f));
}

void draw_lava_light(const Props *props, const Thing *lava)
{
    const Rect box = thing_box(lava);
    const int count = 1 + (int)(lava->size.x / LAVA_GLOW_SPACING);
    const float spacing = maxf(lava->size.x / (float)count, 1);
    const float last = minf(box.max.x, props->area.max.x + LAVA_GLOW_SPACING);
    for (int i = maxi((int)((props->area.min.x - box.min.x) / spacing) - 1, 0);
         box.min.x + ((float)i + 0.5f) * spacing < last; i++) {
        const float flicker = props->flashes * sinf(0.05f * props->time + TAU * noise(i, 0, 1));
        canvas_glow(props->canvas, vec2(box.min.x + ((float)i + 0.5f) * spacing, box.min.y), 130,
                    colour_fade(MOLTEN, 0.3f + 0.1f * flicker));
    }
}
