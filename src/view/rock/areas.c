#include "view/rock/areas.h"

#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/gfx/shapes.h"

/* Marks lie on a lattice. These are its spacing, and the least that it may be in pixels. */
static const float STREAK_SPACING = 120;
static const float CHEVRON_SPACING = 128;
static const float CLOSEST_MARKS = 30;
static const float WIND_SPEED = 7;
static const float MARGIN_FADE = 40;

void area_states_step(AreaStates *states, const Level *level, const Scene *scene)
{
    *states = (AreaStates){.known = true};
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        for (int i = 0; ENTITY_KINDS[thing->kind].form == FORM_AREA && i < level->area_count; i++) {
            if (level->areas[i] == thing->placement - 1) {
                states->present[i] = true;
                states->tops[i] = thing->position.y - thing->size.y / 2;
            }
        }
    }
}

bool area_shown(const AreaStates *states, const Level *level, int area, int tick, Rect *box)
{
    const Placement *placement = &level->placements[level->areas[area]];
    *box = area_box(placement, tick);
    if (!area_floods(placement)) {
        return !placement->wired ||
               (states->known ? states->present[area] : !placement->starts_off);
    }
    const float highest = area_extent(placement).min.y;
    const float at_start = placement->starts_off ? box->min.y : highest;
    box->min.y = states->present[area] ? clampf(states->tops[area], highest, box->min.y) : at_start;
    return true;
}

bool outlook_crop(const Outlook *outlook, Rect box, float margin, Rect *part)
{
    const Rect near = rect_grow(outlook->seen, margin);
    *part = (Rect){rect_nearest(near, box.min), rect_nearest(near, box.max)};
    return rect_overlaps(near, box);
}

void draw_chevron(Canvas *canvas, Vec2 tip, Vec2 direction, float size, Colour colour)
{
    const Vec2 back = vec2_along(tip, direction, -0.8f * size);
    for (int side = -1; side <= 1; side += 2) {
        canvas_triangle(
            canvas, (Vertex){tip, colour},
            (Vertex){vec2_along(back, vec2_perp(direction), (float)side * size), colour},
            (Vertex){vec2_along(tip, direction, -0.42f * size), colour});
    }
}

/* An area that pushes, and the marks that drift through it. */
typedef struct {
    Canvas *canvas;
    Rect box, part;
    Vec2 direction;
    float strength, spacing, travel;
} Flow;

typedef void DrawMark(const Flow *flow, Vec2 at, int column, int row);

static Flow flow_of(const Outlook *outlook, const Placement *placement, Rect box, float spacing)
{
    Flow flow = {outlook->canvas, box, .direction = direction_vector(placement->direction),
                 placement->amount > 0 ? placement->amount : 1};
    outlook_crop(outlook, flow.box, spacing, &flow.part);
    const Vec2 size = rect_size(flow.box);
    flow.spacing = maxf(minf(spacing, minf(size.x, size.y)), TILE_SIZE);
    while (flow.spacing * outlook->canvas->transform.scale < CLOSEST_MARKS &&
           2 * flow.spacing < maxf(minf(size.x, size.y), maxf(size.x, size.y) / 8)) {
        flow.spacing *= 2;
    }
    return flow;
}

static void draw_marks(const Flow *flow, DrawMark *draw)
{
    /* One mark is in the middle to start with, so that the narrowest area has a line of them. */
    const Vec2 origin = vec2_along(rect_centre(flow->box), flow->direction, flow->travel);
    const Rect cells =
        transform_rect(transform_inverse((Transform){flow->spacing, origin}), flow->part);
    for (int row = floor_to_int(cells.min.y); (float)row < cells.max.y + 1; row++) {
        for (int column = floor_to_int(cells.min.x); (float)column < cells.max.x + 1; column++) {
            draw(flow, vec2_along(origin, vec2((float)column, (float)row), flow->spacing), column,
                 row);
        }
    }
}

/* 0 on the area's edge and beyond. */
static float insideness(const Flow *flow, Vec2 at)
{
    const Rect box = flow->box;
    const float depth =
        minf(minf(at.x - box.min.x, box.max.x - at.x), minf(at.y - box.min.y, box.max.y - at.y));
    return clampf(depth / MARGIN_FADE, 0, 1);
}

static void draw_streak(const Flow *flow, Vec2 at, int column, int row)
{
    const Vec2 head = vec2_along(
        at, vec2(noise(column, row, 1) - 0.5f, noise(column, row, 2) - 0.5f), 0.8f * flow->spacing);
    const Colour colour = colour_fade(WIND_TINT, 0.55f * insideness(flow, head));
    const float length = (70 + 60 * noise(column, row, 3)) * sqrtf(flow->strength);
    const float pixel = 1 / flow->canvas->transform.scale;
    const Vec2 side = vec2_scale(vec2_perp(flow->direction), maxf(1.8f, pixel));
    if (colour.a > 0) {
        const Vec2 tail = rect_nearest(flow->box, vec2_along(head, flow->direction, -length));
        canvas_triangle(flow->canvas, (Vertex){vec2_add(head, side), colour},
                        (Vertex){vec2_sub(head, side), colour},
                        (Vertex){tail, colour_fade(colour, 0.1f)});
        if ((column + row) % 2 == 0) {
            draw_chevron(flow->canvas, vec2_along(head, flow->direction, 5), flow->direction,
                         maxf(11, 4 * pixel), colour);
        }
    }
}

void draw_wind(const Outlook *outlook, const Placement *wind, Rect box)
{
    Flow flow = flow_of(outlook, wind, box, STREAK_SPACING);
    flow.travel = outlook->time * WIND_SPEED * sqrtf(flow.strength);
    /* In a picture of a whole level, nothing moves and streaks are too fine to see. */
    canvas_rect(flow.canvas, flow.part,
                colour_fade(WIND_TINT, outlook->time == 0 ? 0.13f : 0.035f));
    draw_marks(&flow, draw_streak);
}

static void draw_pull(const Flow *flow, Vec2 at, int column, int row)
{
    const Colour colour = colour_fade(GRAVITY_TINT, 0.45f * insideness(flow, at));
    const float size = maxf(17, 5 / flow->canvas->transform.scale);
    (void)column;
    (void)row;
    /* One for a weak pull, two for the usual, and three for a strong one. */
    const int count = 1 + (flow->strength > 0.7f) + (flow->strength > 1.4f);
    for (int i = 0; i < count && colour.a > 0; i++) {
        draw_chevron(flow->canvas, vec2_along(at, flow->direction, size * (1 - 0.8f * (float)i)),
                     flow->direction, size, colour_fade(colour, 1 - 0.3f * (float)i));
    }
}

static void draw_gravity(const Outlook *outlook, const Placement *gravity, Rect box)
{
    Flow flow = flow_of(outlook, gravity, box, CHEVRON_SPACING);
    flow.travel = outlook->time * (0.4f + 0.6f * flow.strength);
    canvas_rect(flow.canvas, flow.part, colour_fade(GRAVITY_TINT, 0.12f));
    draw_marks(&flow, draw_pull);
    /* Only its corners are marked, since a whole outline would look like a wall. */
    const Vec2 size = rect_size(flow.box);
    const float arm = minf(40, minf(size.x, size.y) / 3);
    const float width = maxf(3, 1 / flow.canvas->transform.scale);
    for (int i = 0; i < 4; i++) {
        const Vec2 inward = {i & 1 ? -1 : 1, i & 2 ? -1 : 1};
        const Vec2 corner = {i & 1 ? flow.box.max.x : flow.box.min.x,
                             i & 2 ? flow.box.max.y : flow.box.min.y};
        for (int upright = 0; upright < 2; upright++) {
            const Vec2 reach = {inward.x * (upright ? width : arm),
                                inward.y * (upright ? arm : width)};
            canvas_rect(flow.canvas, rect_between(corner, vec2_add(corner, reach)),
                        colour_fade(GRAVITY_TINT, 0.6f));
        }
    }
}

void draw_areas(const Outlook *outlook)
{
    static const struct {
        EntityKind kind;
        void (*draw)(const Outlook *outlook, const Placement *placement, Rect box);
    } LOOKS[] = {{ENTITY_WATER, draw_water},
                 {ENTITY_GRAVITY, draw_gravity},
                 {ENTITY_WIND, draw_wind},
                 {ENTITY_LAVA, draw_lava}};
    const Level *level = outlook->level;
    for (int look = 0; look < COUNT_OF(LOOKS); look++) {
        for (int i = 0; i < level->area_count; i++) {
            const Placement *area = &level->placements[level->areas[i]];
            Rect box;
            if (area->kind == LOOKS[look].kind &&
                area_shown(outlook->states, level, i, outlook->tick, &box) &&
                rect_overlaps(rect_grow(outlook->seen, 3 * TILE_SIZE), area_extent(area))) {
                LOOKS[look].draw(outlook, area, box);
            }
        }
    }
}
