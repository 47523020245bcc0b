#include "view/gfx/painter.h"

#include <string.h>

#include "base/scalar.h"

/* Pixels go four at a time, in vectors that gcc and clang turn into SSE2 or NEON. */
enum {
    LANES = 4,
    VECTOR_SIZE = LANES * sizeof(uint32_t),
    FULL = 256,               /* the weight of an opaque colour */
    EVERY_OTHER = 0x00ff00ff, /* red and blue, or after a shift, green */
    ROWS_AHEAD = 4,
    LONGEST_RUN = 256, /* pixels over which a colour can be stepped without drifting */
    FIXED_POINT = 16   /* bits of fraction in a sprite's column */
};

typedef uint32_t Pixels __attribute__((vector_size(VECTOR_SIZE)));
typedef uint16_t Halves __attribute__((vector_size(VECTOR_SIZE))); /* two channels of each pixel */
typedef int32_t Ints __attribute__((vector_size(VECTOR_SIZE)));
typedef float Floats __attribute__((vector_size(VECTOR_SIZE)));

enum {
    BLUE,
    GREEN,
    RED,
    ALPHA
};

static const Ints LANE = {0, 1, 2, 3};

/* For each pixel. Only a sliver is steeper, and rounding would take its colours out of range. */
static const float STEEPEST_SHADING = 1024 * FULL;
/* In pixels. Beyond it a float cannot tell one pixel from the next. */
static const float FURTHEST = 1e7f;

/* The pixels of a row from `from` up to `to`. */
typedef struct {
    uint32_t *row;
    int from, to;
    int last_group; /* the last column from which four pixels still lie in the row */
} Span;

/* Four colours, with eight bits of fraction in each channel. Sums of them wrap round, so a step
 * may be negative. */
typedef struct {
    Halves red_blue, alpha_green;
} Inks;

/* A triangle's four channels at `origin`, and how they change across it and down it. They are
 * scaled as in Inks. */
typedef struct {
    SDL_FPoint origin;
    Floats colour, across, down;
    Inks spread;   /* from the first of four pixels to each of them */
    Inks stride;   /* from those to the next four */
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

/* A corner that lies on a row's centre starts that row, where its edges have no rounding yet. */
static int row_from(float top, SDL_Rect clip)
{
    return -floor_to_int(-clampf(top - 0.5f, (float)clip.y, (float)(clip.y + clip.h)));
}

/* The same in all four. It rounds toward zero, so that steps never overshoot. */
static inline Inks inks_of(Floats channels)
{
    const Pixels each = (Pixels) __builtin_convertvector(channels, Ints);
    const Pixels high = {each[RED], each[ALPHA], each[RED], each[ALPHA]};
    const Pixels pairs = high << 16 | (each & 0xffff);
    return (Inks){(Halves)(Pixels){pairs[BLUE], pairs[BLUE], pairs[BLUE], pairs[BLUE]},
                  (Halves)(Pixels){pairs[GREEN], pairs[GREEN], pairs[GREEN], pairs[GREEN]}};
}

static inline Inks inks_add(Inks a, Inks b)
{
    return (Inks){a.red_blue + b.red_blue, a.alpha_green + b.alpha_green};
}

static inline Pixels solid(Inks inks)
{
    return (Pixels)(inks.red_blue >> 8) | (Pixels)(inks.alpha_green & 0xff00);
}

/* Pixels outside `lanes` stay as they were. */
static inline Pixels blended(Pixels under, Inks inks, Pixels lanes)
{
    const Pixels alpha = (Pixels)inks.alpha_green >> 24 & lanes;
    const Halves both = (Halves)(alpha | alpha << 16);
    const Halves weight = both + (both >> 7);
    const Halves left = FULL - weight;
    const Halves red_blue = (Halves)(under & EVERY_OTHER) * left + (inks.red_blue >> 8) * weight;
    const Halves green = ((Halves)under >> 8) * left + (inks.alpha_green >> 8) * weight;
    return solid((Inks){red_blue + FULL / 2, green + FULL / 2});
}

/* Most of the pixels in a frame go this way. Its groups may overlap, so it need read none. */
static inline void fill_plain(Span span, Pixels colour)
{
    for (int x = span.from; x + 2 * LANES <= span.to; x += 2 * LANES) {
        store(span.row + x, colour);
        store(span.row + x + LANES, colour);
    }
    store(span.row + maxi(span.to - 2 * LANES, span.from), colour);
    store(span.row + span.to - LANES, colour);
}

/* `colour` is that of the span's first pixel. */
static inline void fill_span(Span span, Floats colour, const Shading *shading)
{
    Inks inks = inks_add(inks_of(colour), shading->spread);
    int x = span.from;
    if (shading->is_solid) {
        for (; x + LANES <= span.to; x += LANES) {
            store(span.row + x, solid(inks));
            inks = inks_add(inks, shading->stride);
        }
    } else {
        for (; x + LANES <= span.to; x += LANES) {
            store(span.row + x, blended(load(span.row + x), inks, ~(Pixels){0}));
            inks = inks_add(inks, shading->stride);
        }
    }
    const int group = mini(x, span.last_group);
    if (group < x) {
        inks = inks_add(inks_of(colour + shading->across * (float)(group - span.from)),
                        shading->spread);
    }
    if (x < span.to) {
        store(span.row + group,
              blended(load(span.row + group), inks, lanes_between(group, x, span.to)));
    }
}

static Floats channels_of(SDL_Color colour, bool opaque)
{
    const Ints channels = {colour.b, colour.g, colour.r, opaque ? SDL_ALPHA_OPAQUE : colour.a};
    return __builtin_convertvector(channels * FULL, Floats);
}

static inline float steepest(Floats change)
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
    const Floats first = channels_of(corners[0].color, opaque);
    const Floats to_b = channels_of(corners[1].color, opaque) - first;
    const Floats to_c = channels_of(corners[2].color, opaque) - first;
    const float turn = turn_of(a, b, c);
    Shading shading = {a, first + FULL / 2.0f, (to_b * (c.y - a.y) - to_c * (b.y - a.y)) / turn,
                       (to_c * (b.x - a.x) - to_b * (c.x - a.x)) / turn,
                       .is_solid = first[ALPHA] == SDL_ALPHA_OPAQUE * FULL && to_b[ALPHA] == 0 &&
                                   to_c[ALPHA] == 0};
    if (maxf(steepest(shading.across), steepest(shading.down)) > STEEPEST_SHADING) {
        shading.colour += (to_b + to_c) / 3;
        shading.across = shading.down = (Floats){0};
    }
    shading.is_level = steepest(shading.across) == 0;
    static const Halves LANE_NUMBER = {0, 0, 1, 1, 2, 2, 3, 3};
    const Inks step = inks_of(shading.across);
    shading.spread = (Inks){step.red_blue * LANE_NUMBER, step.alpha_green * LANE_NUMBER};
    shading.stride = inks_of(shading.across * (float)LANES);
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
    const int end = row_from(shape.bottom, clip);
    for (int row = row_from(shape.top, clip); row < end; row++) {
        const float y = (float)row + 0.5f;
        const int from = edge_column(shape.left, y, clip);
        const int to = edge_column(shape.right, y, clip);
        const Floats colour = shading.colour + shading.down * (y - shading.origin.y);
        /* Rows lie too far apart for the processor to see them coming. */
        const uint32_t *coming = row_of(&surface, mini(row + ROWS_AHEAD, surface.h - 1));
        __builtin_prefetch(coming + from);
        __builtin_prefetch(coming + to);
        if (shading.is_level && shading.is_solid && to - from >= LANES) {
            fill_plain((Span){row_of(&surface, row), .from = from, .to = to},
                       solid(inks_of(colour)));
            continue;
        }
        for (int x = from; x < to; x += LONGEST_RUN) {
            fill_span(
                (Span){row_of(&surface, row), x, mini(to, x + LONGEST_RUN), surface.w - LANES},
                colour + shading.across * ((float)x + 0.5f - shading.origin.x), &shading);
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
    const Halves sum = under + (((light >> 8) * weight + FULL / 2) >> 8);
    return (sum | -(sum >> 8)) & 0xff;
}

/* Where the pixels along one side of a box fall in the sprite that is stretched over it. */
typedef struct {
    int from, to;    /* pixels */
    int first, step; /* in the sprite, in fixed point */
    int length;      /* of the sprite */
} Stretch;

static Stretch stretch_of(float start, float length, int low, int high, int sprite_length)
{
    const int from = pixel_after(start, low, high);
    const float step = (float)(sprite_length << FIXED_POINT) / length;
    return (Stretch){from, pixel_after(start + length, low, high),
                     (int)(clampf((float)from + 0.5f - start, 0, length) * step), (int)step,
                     sprite_length};
}

/* For four pixels from `pixel`. Those that fall outside the sprite take its first column or row. */
static inline Ints stretch_at(Stretch stretch, int pixel)
{
    const Ints at = (stretch.first + (pixel - stretch.from) * stretch.step + LANE * stretch.step) >>
                    FIXED_POINT;
    return at & (at >= 0) & (at < stretch.length);
}

static void light_span(Span span, const uint32_t *sprite_row, Stretch columns, Inks light)
{
    for (; span.from < span.to; span.from += LANES) {
        const int x = mini(span.from, span.last_group);
        const Ints at = stretch_at(columns, x);
        const Pixels sprite = {sprite_row[at[0]], sprite_row[at[1]], sprite_row[at[2]],
                               sprite_row[at[3]]};
        const Pixels alpha = sprite >> 24 & lanes_between(x, span.from, span.to);
        const Halves weight = (Halves)(alpha | alpha << 16);
        const Pixels under = load(span.row + x);
        const Halves red_blue = brightened((Halves)(under & EVERY_OTHER), light.red_blue, weight);
        const Halves green = brightened((Halves)under >> 8, light.alpha_green, weight);
        store(span.row + x, (Pixels)(red_blue | green << 8));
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
    const Floats channels = channels_of(colour, false);
    const Inks light = inks_of(channels * ((float)colour.a / SDL_ALPHA_OPAQUE) + FULL / 2.0f);
    for (int row = rows.from; row < rows.to; row++) {
        light_span((Span){row_of(painter.surface, row), columns.from, columns.to,
                          painter.surface->w - LANES},
                   row_of(sprite, stretch_at(rows, row)[0]), columns, light);
    }
}
