#include "view/variants/darkness.h"

#include "game/variants/timings.h"

enum {
    MOST_LIGHTS = 48,
    CELLS_ACROSS = 32 /* the most that a view is cut into, either way */
};

static const Colour NIGHT = {0.01f, 0.01f, 0.04f, 0.94f};
static const float FULL_LIGHT = 0.5f; /* the share of a light's reach that is not dimmed at all */
static const float SHOT_REACH = 150;
static const float LAVA_REACH = 200;
static const float SEEN = 0.3f;

typedef struct {
    int count;
    Circle items[MOST_LIGHTS];
} Lights;

static bool is_dark(const Scene *scene)
{
    return rules_seats_under(&scene->rules, VARIANT_DARKNESS) != 0;
}

static bool has_lamp(const Scene *scene, unsigned viewers, int seat)
{
    bool friendly = viewers == 0;
    for (int viewer = 0; viewer < MAX_SEATS; viewer++) {
        friendly |= viewers >> viewer & 1 && rules_allied(&scene->rules, viewer, seat);
    }
    const SceneSeat *shown = &scene->seats[seat];
    return friendly && shown->status != STATUS_ABSENT;
}

static Lights lights_in(const Scene *scene, unsigned viewers, Rect area)
{
    Lights lights = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (has_lamp(scene, viewers, seat)) {
            lights.items[lights.count++] = (Circle){scene->seats[seat].position, LAMP_REACH};
        }
    }
    if (scene->waves.opening > 0) {
        lights.items[lights.count++] = (Circle){scene->waves.rift, SHOT_REACH};
    }
    for (int i = 0; i < scene->shot_count && lights.count < MOST_LIGHTS; i++) {
        const Shot *shot = &scene->shots[i];
        if (!shot->lingers && rect_contains(rect_grow(area, SHOT_REACH), shot->position)) {
            lights.items[lights.count++] = (Circle){shot->position, SHOT_REACH};
        }
    }
    return lights;
}

static float light_at(float distance, float reach)
{
    const float t = clampf((1 - distance / reach) / (1 - FULL_LIGHT), 0, 1);
    return t * t * (3 - 2 * t);
}

static float light_on(const Lights *lights, Vec2 place)
{
    float light = 0;
    for (const Circle *lamp = lights->items; lamp < lights->items + lights->count; lamp++) {
        light = maxf(light, light_at(vec2_distance(lamp->centre, place), lamp->radius));
    }
    return light;
}

bool darkness_spares(const Scene *scene, unsigned viewers, Vec2 place)
{
    if (!is_dark(scene)) {
        return true;
    }
    const Lights lights = lights_in(scene, viewers, (Rect){place, place});
    return light_on(&lights, place) > SEEN;
}

static float lava_light_on(const Props *props, Vec2 place)
{
    const Level *level = props->level;
    const float depth = props->scene->variants.lava_depth;
    float distance = depth > 0 ? level->bounds.max.y - depth - place.y : LAVA_REACH;
    for (int i = 0; i < level->area_count; i++) {
        const Placement *area = &level->placements[level->areas[i]];
        if (area->kind == ENTITY_LAVA) {
            const Vec2 nearest = rect_nearest(area_box(area, props->scene->tick), place);
            distance = minf(distance, vec2_distance(place, nearest));
        }
    }
    return light_at(distance, LAVA_REACH);
}

/* `start`, `cell` and the result are in pixels. */
static void shade_edge(const Props *props, const Lights *lights, Transform to_world, Vec2 start,
                       float cell, Vertex edge[CELLS_ACROSS + 1])
{
    for (int i = 0; i <= CELLS_ACROSS; i++) {
        const Vec2 pixel = {start.x + cell * (float)i, start.y};
        const Vec2 place = transform_point(to_world, pixel);
        const float light = maxf(light_on(lights, place), lava_light_on(props, place));
        edge[i] = (Vertex){pixel, colour_fade(NIGHT, 1 - light)};
    }
}

/* Cells that are all of one shade are drawn as one. */
static void draw_strip(Canvas *canvas, const Vertex *top, const Vertex *bottom)
{
    for (int from = 0, to = 1; from < CELLS_ACROSS; from = to++) {
        const float shade = top[from].colour.a;
        const bool flat = bottom[from].colour.a == shade && top[to].colour.a == shade &&
                          bottom[to].colour.a == shade;
        while (flat && to < CELLS_ACROSS && top[to + 1].colour.a == shade &&
               bottom[to + 1].colour.a == shade) {
            to++;
        }
        if (!flat || shade > 0) {
            canvas_triangle(canvas, top[from], top[to], bottom[to]);
            canvas_triangle(canvas, top[from], bottom[to], bottom[from]);
        }
    }
}

/* The cells are whole pixels, since in software any others leave seams. */
void draw_darkness(const Props *props)
{
    if (!is_dark(props->scene)) {
        return;
    }
    Canvas *canvas = props->canvas;
    const Transform world = canvas->transform;
    const Lights lights = lights_in(props->scene, props->viewers | 1u << props->seat, props->area);
    const Vec2 corner = {floorf(canvas->clip.min.x), floorf(canvas->clip.min.y)};
    const Vec2 size = vec2_sub(canvas->clip.max, corner);
    const float cell = ceilf(maxf(maxf(size.x, size.y), 1) / CELLS_ACROSS);
    Vertex edges[2][CELLS_ACROSS + 1];
    canvas_flush(canvas);
    canvas->transform = PIXELS;
    for (int row = 0; cell * (float)(row - 1) < size.y; row++) {
        shade_edge(props, &lights, transform_inverse(world),
                   vec2(corner.x, corner.y + cell * (float)row), cell, edges[row % 2]);
        if (row > 0) {
            draw_strip(canvas, edges[(row - 1) % 2], edges[row % 2]);
        }
    }
    canvas_flush(canvas);
    canvas->transform = world;
}
