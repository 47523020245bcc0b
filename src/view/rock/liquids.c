#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/gfx/shapes.h"
#include "view/rock/areas.h"
#include "view/rock/materials.h"

enum {
    WARNING_TICKS = SECONDS(4) /* before lava rises */
};

static const float WAVE_PIXELS = 24; /* the shortest stretch of a surface that is drawn */
static const float SKIN = 14;        /* deeper than any trough */
static const float FADING_DEPTH = 260;
static const float BUBBLE_SPACING = 150;
static const float SMALLEST_BUBBLY_SCALE = 0.2f;
static const float HEAT_HAZE = 170;

typedef struct {
    const Outlook *outlook;
    Rect box, part;
    Colour crest, shallow, deep;
    float swell, pace;
} Pool;

static Colour colour_at(const Pool *pool, float y)
{
    return colour_mix(pool->shallow, pool->deep,
                      clampf((y - pool->box.min.y - SKIN) / FADING_DEPTH, 0, 1));
}

/* Boxes of one liquid may be stacked, and only the top one has a surface. */
static bool has_surface(const Outlook *outlook, const Placement *liquid, Rect box)
{
    const Level *level = outlook->level;
    for (int i = 0; i < level->area_count; i++) {
        const Placement *other = &level->placements[level->areas[i]];
        Rect above;
        if (other->kind == liquid->kind &&
            area_shown(outlook->states, level, i, outlook->tick, &above) &&
            rect_contains(above, vec2(box.min.x + 1, box.min.y - 1)) &&
            rect_contains(above, vec2(box.max.x - 1, box.min.y - 1))) {
            return false;
        }
    }
    return true;
}

static void draw_body(const Pool *pool, float top)
{
    const Rect part = pool->part;
    const float from = clampf(top, part.min.y, part.max.y);
    const float middle = clampf(top + FADING_DEPTH, part.min.y, part.max.y);
    if (middle > from) {
        canvas_gradient(pool->outlook->canvas, (Rect){{part.min.x, from}, {part.max.x, middle}},
                        colour_at(pool, from), colour_at(pool, middle));
    }
    if (part.max.y > middle) {
        canvas_rect(pool->outlook->canvas, (Rect){{part.min.x, middle}, part.max}, pool->deep);
    }
}

static Vec2 surface_at(const Pool *pool, float x)
{
    const float time = pool->pace * pool->outlook->time;
    x = clampf(x, pool->box.min.x, pool->box.max.x);
    return vec2(x, pool->box.min.y + pool->swell * (0.6f * sinf(x * 0.021f + time) +
                                                    0.4f * sinf(x * 0.034f - 1.3f * time)));
}

static void draw_quad(Canvas *canvas, Segment top, Segment bottom, Colour upper, Colour lower)
{
    canvas_triangle(canvas, (Vertex){top.from, upper}, (Vertex){top.to, upper},
                    (Vertex){bottom.to, lower});
    canvas_triangle(canvas, (Vertex){top.from, upper}, (Vertex){bottom.to, lower},
                    (Vertex){bottom.from, lower});
}

static Segment lowered(Segment line, float drop)
{
    return (Segment){{line.from.x, line.from.y + drop}, {line.to.x, line.to.y + drop}};
}

/* Returns the height at which it ends, which is that of a whole pixel. */
static float draw_surface(const Pool *pool)
{
    Canvas *canvas = pool->outlook->canvas;
    const Transform view = canvas->transform;
    const float pixel = 1 / view.scale;
    const float foot =
        (roundf((pool->box.min.y + SKIN) * view.scale + view.offset.y) - view.offset.y) * pixel;
    float step = TILE_SIZE / 2.0f;
    while (step < WAVE_PIXELS * pixel) {
        step *= 2;
    }
    for (int i = floor_to_int(pool->part.min.x / step); (float)i * step < pool->part.max.x; i++) {
        const Segment wave = {surface_at(pool, (float)i * step),
                              surface_at(pool, (float)(i + 1) * step)};
        draw_quad(canvas, wave, (Segment){{wave.from.x, foot}, {wave.to.x, foot}},
                  colour_mix(pool->shallow, pool->crest, 0.45f), pool->shallow);
        draw_quad(canvas, wave, lowered(wave, maxf(4, 1.5f * pixel)), pool->crest,
                  colour_fade(pool->crest, 0.5f));
        if (canvas->feather > 0 && canvas->smoothing == SMOOTH_ALL) {
            draw_quad(canvas, lowered(wave, -1.2f * pixel), wave, colour_fade(pool->crest, 0),
                      pool->crest);
        }
    }
    return foot;
}

/* They rise at `speed`, and fade out under the surface. */
static void draw_bubbles(const Pool *pool, Colour colour, float size, float speed)
{
    Canvas *canvas = pool->outlook->canvas;
    const float risen = speed * pool->outlook->time;
    const Rect cells =
        transform_rect(transform_inverse((Transform){BUBBLE_SPACING, {0, -risen}}), pool->part);
    if (canvas->transform.scale < SMALLEST_BUBBLY_SCALE) {
        return;
    }
    for (int row = floor_to_int(cells.min.y); (float)row < cells.max.y; row++) {
        for (int column = floor_to_int(cells.min.x); (float)column < cells.max.x; column++) {
            const float luck = noise(column, row, 3);
            const Vec2 at = {((float)column + noise(column, row, 1)) * BUBBLE_SPACING +
                                 5 * sinf(0.06f * risen + TAU * luck),
                             ((float)row + noise(column, row, 2)) * BUBBLE_SPACING - risen};
            const float radius = size * (0.5f + luck) * clampf((at.y - pool->box.min.y) / 50, 0, 1);
            const Polygon bubble = polygon_regular(
                at, radius, clampi((int)(2 * radius * canvas->transform.scale), 3, 9), luck);
            for (int i = 2; i < bubble.count && rect_contains(rect_grow(pool->box, -radius), at);
                 i++) {
                canvas_triangle(canvas, (Vertex){bubble.corners[0], colour},
                                (Vertex){bubble.corners[i - 1], colour},
                                (Vertex){bubble.corners[i], colour});
            }
        }
    }
}

static void draw_shafts(const Pool *pool)
{
    const float spacing = 3 * TILE_SIZE;
    for (int i = floor_to_int(pool->part.min.x / spacing); (float)i * spacing < pool->part.max.x;
         i++) {
        const float x = ((float)i + noise(i, 0, 4)) * spacing;
        const float glint = 0.5f + 0.5f * sinf(0.02f * pool->outlook->time + TAU * noise(i, 0, 5));
        const Vec2 top = {x, pool->box.min.y + SKIN / 2};
        const Segment mouth = {rect_nearest(pool->box, top),
                               rect_nearest(pool->box, vec2(x + 34, top.y))};
        const Segment end = {rect_nearest(pool->box, vec2(x - 80, top.y + FADING_DEPTH)),
                             rect_nearest(pool->box, vec2(x - 10, top.y + FADING_DEPTH))};
        draw_quad(pool->outlook->canvas, mouth, end, colour_fade(pool->crest, 0.16f * glint),
                  colour_fade(pool->crest, 0));
    }
}

void draw_water(const Outlook *outlook, const Placement *water, Rect box)
{
    const Palette *palette = outlook->palette;
    Pool pool = {outlook,
                 box,
                 .crest = palette->water_rim,
                 colour_fade(colour_mix(palette->water, palette->water_rim, 0.12f), 0.66f),
                 colour_fade(colour_shade(palette->water, 0.5f), 0.8f),
                 .swell = 5,
                 .pace = 0.05f};
    if (!outlook_crop(outlook, pool.box, SKIN, &pool.part)) {
        return;
    }
    if (has_surface(outlook, water, pool.box)) {
        draw_body(&pool, draw_surface(&pool));
        draw_shafts(&pool);
    } else {
        pool.shallow = pool.deep;
        draw_body(&pool, pool.box.min.y);
    }
    draw_bubbles(&pool, colour_fade(palette->water_rim, 0.3f), 4.5f, 0.7f);
}

/* From 0 to 1 over the seconds before it rises, and 1 until it has. */
static float unrest_of(const Placement *lava, Rect box, int tick)
{
    if (lava->wired) {
        return box.min.y < lava->position.y - 1 && box.min.y > area_extent(lava).min.y + 1 ? 1 : 0;
    }
    const int first = TIDE_TICKS * 3 / 8;
    const int last = TIDE_TICKS * 5 / 8;
    const int phase = tick % TIDE_TICKS;
    const float begun = (float)(phase - first + WARNING_TICKS) / TICKS_PER_SECOND;
    const float ended = (float)(last - phase) / TICKS_PER_SECOND;
    return lava->amount > 0 ? clampf(minf(begun, ended), 0, 1) : 0;
}

/* A dashed line at the height that it will reach, and arrows that climb to it. */
static void draw_warning(const Pool *pool, float high_tide, float unrest)
{
    Canvas *canvas = pool->outlook->canvas;
    const Rect seen = pool->outlook->seen;
    const float spacing = 2 * TILE_SIZE;
    const float climb = fmodf(0.02f * pool->outlook->time, 1);
    const Colour colour = colour_fade(WHITE_HEAT, 0.75f * unrest);
    const float right = minf(pool->box.max.x, seen.max.x + spacing);
    for (int i = floor_to_int(maxf(pool->box.min.x, seen.min.x) / spacing);
         ((float)i + 0.5f) * spacing < right; i++) {
        const float x = ((float)i + 0.5f) * spacing;
        const float y = lerpf(pool->box.min.y, maxf(high_tide, pool->box.min.y - 150), climb);
        if (x > pool->box.min.x) {
            canvas_rect(canvas, rect_around(vec2(x, high_tide), vec2(44, 4)),
                        colour_fade(MOLTEN, 0.8f * unrest));
            draw_chevron(canvas, vec2(x, y), vec2(0, -1), 20,
                         colour_fade(colour, 1 - climb * climb));
        }
    }
}

void draw_lava(const Outlook *outlook, const Placement *lava, Rect box)
{
    const float unrest = unrest_of(lava, box, outlook->tick);
    Pool pool = {outlook,
                 box,
                 .crest = WHITE_HEAT,
                 colour_mix(RGB(0xff9420), RGB(0xffc040), unrest),
                 RGB(0xb81e0c),
                 .swell = 4 + 6 * unrest,
                 .pace = 0.03f};
    const float top = pool.box.min.y;
    const bool open = has_surface(outlook, lava, pool.box);
    Rect haze;
    if (open &&
        outlook_crop(outlook,
                     (Rect){{pool.box.min.x, top - HEAT_HAZE}, {pool.box.max.x, top + SKIN}},
                     2 * HEAT_HAZE, &haze)) {
        canvas_gradient(outlook->canvas, haze, colour_fade(MOLTEN, 0),
                        colour_fade(MOLTEN, 0.3f + 0.25f * unrest));
    }
    if (open && unrest > 0) {
        draw_warning(&pool, area_extent(lava).min.y, unrest);
    }
    if (outlook_crop(outlook, pool.box, SKIN, &pool.part)) {
        pool.shallow = open ? pool.shallow : pool.deep;
        draw_body(&pool, open ? draw_surface(&pool) : top);
        draw_bubbles(&pool, colour_fade(RGB(0xffd060), 0.5f), 8, 0.3f);
    }
}
