#include "view/gfx/painter.h"

#include <string.h>

#include "base/scalar.h"

/* Pixels go four at a time, in vectors that gcc and clang turn into SSE2 or NEON. */
enum {
    LANES = 4,
    VECTOR_SIZE = LANES * sizeof(uint32_t),
    FULL = 256,               /* the weight of an opaque colour */
    EVERY_OTHER = 0x00ff00ff, /* red and blue, or after a shift, green */
    FIXED_POINT = 16          /* bits of fraction in a sprite's column */
};

typedef uint32_t Pixels __attribute__((vector_size(VECTOR_SIZE)));
typedef uint16_t Halves __attribute__((vector_size(VECTOR_SIZE))); /* two channels of each pixel */
typedef int32_t Ints __attribute__((vector_size(VECTOR_SIZE)));
typedef float Floats __attribute__((vector_size(VECTOR_SIZE)));

enum {
    RED,
    GREEN,
    BLUE,
    ALPHA
};

static const Ints LANE = {0, 1, 2, 3};
static const Floats LANE_OFFSET = {0, 1, 2, 3};

/* In levels a pixel. Only a sliver is steeper, and rounding would take its colours out of range. */
static const float STEEPEST_SHADING = 512;
/* In pixels. Beyond it a float cannot tell one pixel from the next. */
static const float FURTHEST = 1e7f;

/* The pixels of a row from `from` up to `to`. */
typedef struct {
    uint32_t *row;
    int from, to;
    int last_group; /* the last column from which four pixels still lie in the row */
} Span;

/* Four colours, each with its weight from 0 to FULL. */
typedef struct {
    Pixels red_blue, green, weight;
} Inks;

/* A triangle's four channels at `origin`, and how they change across it and down it. */
typedef struct {
    SDL_FPoint origin;
    Floats colour, across, down;
    bool is_level; /* each row is of one colour */
    bool is_solid;
} Shading;

bool painter_can_use(const SDL_Surface *surface)
{
    return surface && surface->w >= LANES && !SDL_MUSTLOCK(surface) &&
           (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
            surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

static inline Pixels load(const uint32_t *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void store(uint32_t *to, Pixels pixels)
{
    pixels |= 0xff000000;
    memcpy(to, &pixels, sizeof pixels);
}

static inline uint32_t *row_of(const SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / (int)sizeof(uint32_t));
}

/* All ones for those of the four pixels from `x` that are from `from` up to `to`. */
static inline Pixels lanes_between(int x, int from, int to)
{
    return (Pixels)((LANE + x >= from) & (LANE + x < to));
}

/* The first pixel whose centre lies past `edge`, kept from `low` to `high`. */
static inline int pixel_after(float edge, int low, int high)
{
    return (int)clampf(edge + 0.5f, (float)low, (float)high);
}

static inline Pixels whole(Floats levels)
{
    return (Pixels) __builtin_convertvector(levels, Ints);
}

static inline Inks inks_of(Pixels red, Pixels green, Pixels blue, Pixels alpha)
{
    return (Inks){red << 16 | blue, green, alpha + (alpha >> 7)};
}

static inline Pixels blended(Pixels under, Inks inks)
{
    const Halves weight = (Halves)(inks.weight | inks.weight << 16);
    const Halves left = FULL - weight;
    const Halves red_blue =
        (Halves)(under & EVERY_OTHER) * left + (Halves)inks.red_blue * weight + FULL / 2;
    const Halves green =
        (Halves)(under >> 8 & EVERY_OTHER) * left + (Halves)inks.green * weight + FULL / 2;
    return (Pixels)(red_blue >> 8) | ((Pixels)green & 0xff00);
}

/* The last few pixels of a span. `x` may lie before `from`, so that all four are in the row. */
static inline void blend_end(Span span, int x, Inks inks)
{
    inks.weight &= lanes_between(x, span.from, span.to);
    store(span.row + x, blended(load(span.row + x), inks));
}

static inline void fill_level(Span span, Floats colour, bool is_solid)
{
    const Pixels level = whole(colour);
    const Pixels none = {0};
    const Inks inks =
        inks_of(none + level[RED], none + level[GREEN], none + level[BLUE], none + level[ALPHA]);
    for (; is_solid && span.from + LANES <= span.to; span.from += LANES) {
        store(span.row + span.from, inks.red_blue | inks.green << 8);
    }
    for (; span.from + LANES <= span.to; span.from += LANES) {
        store(span.row + span.from, blended(load(span.row + span.from), inks));
    }
    if (span.from < span.to) {
        blend_end(span, mini(span.from, span.last_group), inks);
    }
}

/* `colour` is that of the span's first pixel. */
static inline Inks inks_along(Floats colour, Floats across, Floats offsets)
{
    return inks_of(whole(colour[RED] + across[RED] * offsets),
                   whole(colour[GREEN] + across[GREEN] * offsets),
                   whole(colour[BLUE] + across[BLUE] * offsets),
                   whole(colour[ALPHA] + across[ALPHA] * offsets));
}

static inline void fill_shaded(Span span, Floats colour, Floats across, bool is_solid)
{
    Floats offsets = LANE_OFFSET;
    for (; span.from + LANES <= span.to; span.from += LANES) {
        const Inks inks = inks_along(colour, across, offsets);
        uint32_t *pixels = span.row + span.from;
        store(pixels, is_solid ? inks.red_blue | inks.green << 8 : blended(load(pixels), inks));
        offsets += (float)LANES;
    }
    if (span.from < span.to) {
        const int x = mini(span.from, span.last_group);
        blend_end(span, x, inks_along(colour, across, offsets + (float)(x - span.from)));
    }
}

static Floats channels_of(const SDL_Vertex *vertex, bool opaque)
{
    const SDL_Color colour = vertex->color;
    return (Floats){colour.r, colour.g, colour.b, (float)(opaque ? SDL_ALPHA_OPAQUE : colour.a)};
}

static float steepest(Floats change)
{
    return maxf(maxf(absf(change[RED]), absf(change[GREEN])),
                maxf(absf(change[BLUE]), absf(change[ALPHA])));
}

/* Twice the area, which is positive if the corners go clockwise on the screen. */
static float turn_of(SDL_FPoint a, SDL_FPoint b, SDL_FPoint c)
{
    return (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
}

static Shading shading_of(const SDL_Vertex *corners, bool opaque)
{
    const SDL_FPoint a = corners[0].position;
    const SDL_FPoint b = corners[1].position;
    const SDL_FPoint c = corners[2].position;
    const Floats first = channels_of(&corners[0], opaque);
    const Floats to_b = channels_of(&corners[1], opaque) - first;
    const Floats to_c = channels_of(&corners[2], opaque) - first;
    const float turn = turn_of(a, b, c);
    Shading shading = {
        a, first + 0.5f, (to_b * (c.y - a.y) - to_c * (b.y - a.y)) / turn,
        (to_c * (b.x - a.x) - to_b * (c.x - a.x)) / turn,
        .is_solid = first[ALPHA] == SDL_ALPHA_OPAQUE && to_b[ALPHA] == 0 && to_c[ALPHA] == 0};
    if (maxf(steepest(shading.across), steepest(shading.down)) > STEEPEST_SHADING) {
        shading.colour += (to_b + to_c) / 3;
        shading.across = shading.down = (Floats){0};
    }
    shading.is_level = steepest(shading.across) == 0;
    return shading;
}

/* Always taken from its upper end, so that the triangles on both sides of it agree where it is. */
typedef struct {
    SDL_FPoint top;
    float slope;
} Edge;

static Edge edge_of(SDL_FPoint top, SDL_FPoint bottom)
{
    return (Edge){top, bottom.y > top.y ? (bottom.x - top.x) / (bottom.y - top.y) : 0};
}

static inline int edge_column(Edge edge, float y, SDL_Rect clip)
{
    return pixel_after(edge.top.x + edge.slope * (y - edge.top.y), clip.x, clip.x + clip.w);
}

/* The part of a triangle that lies between two edges and two heights. */
typedef struct {
    Edge left, right;
    float top, bottom;
} Trapezium;

static void fill_trapezium(const Painter *painter, Trapezium shape, const Shading *how)
{
    const SDL_Surface surface = *painter->surface;
    const SDL_Rect clip = painter->clip;
    const Shading shading = *how;
    const int end = pixel_after(shape.bottom, clip.y, clip.y + clip.h);
    for (int row = pixel_after(shape.top, clip.y, clip.y + clip.h); row < end; row++) {
        const float y = (float)row + 0.5f;
        const Span span = {row_of(&surface, row), edge_column(shape.left, y, clip),
                           edge_column(shape.right, y, clip), surface.w - LANES};
        if (span.from >= span.to) {
            continue;
        }
        const Floats colour = shading.colour + shading.down * (y - shading.origin.y);
        if (shading.is_level) {
            fill_level(span, colour, shading.is_solid);
        } else {
            const float x = (float)span.from + 0.5f - shading.origin.x;
            fill_shaded(span, colour + shading.across * x, shading.across, shading.is_solid);
        }
    }
}

static void put_upper_first(SDL_FPoint *first, SDL_FPoint *second)
{
    if (second->y < first->y) {
        const SDL_FPoint upper = *second;
        *second = *first;
        *first = upper;
    }
}

/* False for what is not a number, too. */
static bool is_in_reach(SDL_FPoint point)
{
    return absf(point.x) + absf(point.y) < FURTHEST;
}

static void fill_triangle(const Painter *painter, const SDL_Vertex *corners, bool opaque)
{
    SDL_FPoint top = corners[0].position;
    SDL_FPoint middle = corners[1].position;
    SDL_FPoint bottom = corners[2].position;
    if (!is_in_reach(top) || !is_in_reach(middle) || !is_in_reach(bottom) ||
        turn_of(top, middle, bottom) == 0) {
        return;
    }
    put_upper_first(&top, &middle);
    put_upper_first(&middle, &bottom);
    put_upper_first(&top, &middle);
    const Shading shading = shading_of(corners, opaque);
    const Edge tall = edge_of(top, bottom);
    const bool tall_is_left = turn_of(top, middle, bottom) > 0;
    const SDL_FPoint ends[] = {top, middle, bottom};
    for (int half = 0; half < 2; half++) {
        const Edge other = edge_of(ends[half], ends[half + 1]);
        fill_trapezium(painter,
                       (Trapezium){tall_is_left ? tall : other, tall_is_left ? other : tall,
                                   ends[half].y, ends[half + 1].y},
                       &shading);
    }
}

/* False if that leaves nothing to paint on. */
static bool keep_clip_on_surface(Painter *painter)
{
    const SDL_Rect asked = painter->clip;
    const SDL_Rect all = {0, 0, painter->surface->w, painter->surface->h};
    return SDL_IntersectRect(&asked, &all, &painter->clip);
}

void painter_fill(Painter painter, const SDL_Vertex *vertices, int count, bool opaque)
{
    if (keep_clip_on_surface(&painter)) {
        for (int first = 0; first + 3 <= count; first += 3) {
            fill_triangle(&painter, &vertices[first], opaque);
        }
    }
}

static inline Halves brightened(Halves under, Halves light, Halves weight)
{
    const Halves sum = under + ((light * weight + FULL / 2) >> 8);
    return (sum | -(sum >> 8)) & 0xff;
}

/* Where the pixels along one side of a box fall in the sprite that is stretched over it. */
typedef struct {
    int from, to;    /* pixels */
    int first, step; /* in the sprite, in fixed point */
    int last;        /* the sprite's last column or row */
} Stretch;

static Stretch stretch_of(float start, float length, int low, int high, int sprite_length)
{
    const int from = pixel_after(start, low, high);
    const float step = (float)(sprite_length << FIXED_POINT) / length;
    return (Stretch){from, pixel_after(start + length, low, high),
                     (int)(clampf((float)from + 0.5f - start, 0, length) * step), (int)step,
                     sprite_length - 1};
}

static inline int stretch_at(Stretch stretch, int pixel)
{
    const int along = maxi(pixel - stretch.from, 0);
    return mini((stretch.first + along * stretch.step) >> FIXED_POINT, stretch.last);
}

static void light_span(Span span, const uint32_t *sprite_row, Stretch columns, Inks light)
{
    for (; span.from < span.to; span.from += LANES) {
        const int x = mini(span.from, span.last_group);
        const Pixels sprite = {
            sprite_row[stretch_at(columns, x)], sprite_row[stretch_at(columns, x + 1)],
            sprite_row[stretch_at(columns, x + 2)], sprite_row[stretch_at(columns, x + 3)]};
        const Pixels alpha = sprite >> 24 & lanes_between(x, span.from, span.to);
        const Pixels weight = (Pixels)((Halves)alpha * (Halves)light.weight >> 8);
        const Halves weights = (Halves)(weight | weight << 16);
        const Pixels under = load(span.row + x);
        const Halves red_blue =
            brightened((Halves)(under & EVERY_OTHER), (Halves)light.red_blue, weights);
        const Halves green =
            brightened((Halves)(under >> 8 & EVERY_OTHER), (Halves)light.green, weights);
        store(span.row + x, (Pixels)red_blue | (Pixels)green << 8);
    }
}

void painter_add_light(Painter painter, const SDL_Surface *sprite, SDL_FRect box, SDL_Color colour)
{
    if (!keep_clip_on_surface(&painter) || !is_in_reach((SDL_FPoint){box.x, box.y}) ||
        !(box.w >= 1 && box.h >= 1)) {
        return;
    }
    const SDL_Rect clip = painter.clip;
    const Stretch columns = stretch_of(box.x, box.w, clip.x, clip.x + clip.w, sprite->w);
    const Stretch rows = stretch_of(box.y, box.h, clip.y, clip.y + clip.h, sprite->h);
    const Pixels none = {0};
    const Inks light = inks_of(none + colour.r, none + colour.g, none + colour.b, none + colour.a);
    for (int row = rows.from; row < rows.to; row++) {
        light_span((Span){row_of(painter.surface, row), columns.from, columns.to,
                          painter.surface->w - LANES},
                   row_of(sprite, stretch_at(rows, row)), columns, light);
    }
}
