#include "view/world/draw_sky.h"

#include "view/gfx/noise.h"
#include "view/gfx/shapes.h"

enum {
    RIDGES = 4,
    MIST_BANDS = 8,
    WINDOW_ROWS = 5
};

/* From the furthest. A foot is a share of the view's height below its middle. */
static const struct {
    float foot, parallax, spacing, height, outposts;
} RANGES[RIDGES] = {
    {0.13f, 0.07f, 210, 230, 0},
    {0.25f, 0.14f, 170, 150, 0.2f},
    {0.38f, 0.24f, 230, 150, 0.3f},
    {0.54f, 0.38f, 280, 170, 0},
};

static const float FURTHEST_RISE = 0.1f;

typedef struct {
    int index;
    float foot, shift;
    Colour colour, lit, lamp;
} Ridge;

static float foot_of(Vista vista, int ridge)
{
    const float height = rect_size(vista.area).y;
    const float climb = -vista.eye.y / (absf(vista.eye.y) + 1200);
    return height * (RANGES[ridge].foot + FURTHEST_RISE * climb * (1 + 0.3f * (float)ridge));
}

float ridges_top(Vista vista)
{
    return foot_of(vista, 0);
}

/* Even points are valleys, and odd ones peaks. */
static Vec2 skyline(const Ridge *ridge, int point)
{
    const float luck = noise(point, ridge->index, 4);
    const float height = point & 1 ? 0.42f + 0.58f * luck * luck : 0.06f + 0.3f * luck;
    const float along = ((float)point + 0.6f * noise(point, ridge->index, 6)) / 2;
    return vec2(ridge->shift + along * RANGES[ridge->index].spacing,
                ridge->foot - height * RANGES[ridge->index].height);
}

static void flat_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Colour colour)
{
    canvas_triangle(canvas, (Vertex){a, colour}, (Vertex){b, colour}, (Vertex){c, colour});
}

static void draw_outpost(Canvas *canvas, const Ridge *ridge, Vec2 valley, int point)
{
    const float size = 0.6f + 0.4f * (float)ridge->index;
    for (int tower = -1; tower <= 1; tower++) {
        const float height = (tower == 0 ? 66 : 26) + 26 * noise(point, tower, 8);
        const Transform place = {size,
                                 {valley.x + 15 * size * (float)tower, valley.y - height * size}};
        canvas_rect(canvas, transform_rect(place, (Rect){{-6.5f, 0}, {6.5f, height}}),
                    ridge->colour);
        canvas_rect(canvas, transform_rect(place, (Rect){{-4, -16}, {-2, 0}}), ridge->colour);
        for (int row = 0; row < WINDOW_ROWS; row++) {
            if (noise(point + tower, row, 9) < 0.55f) {
                const Rect window = rect_at(vec2(-3.5f, 5 + 7 * (float)row), vec2(7, 2));
                canvas_rect(canvas, transform_rect(place, window), ridge->lamp);
            }
        }
    }
}

/* A spur runs down from the peak, between its lit face and its shaded one. */
static void draw_mountain(Canvas *canvas, const Ridge *ridge, int point)
{
    const Vec2 left = skyline(ridge, point);
    const Vec2 peak = skyline(ridge, point + 1);
    const Vec2 right = skyline(ridge, point + 2);
    const Vec2 toe = {lerpf(left.x, right.x, 0.3f + 0.4f * noise(point, ridge->index, 5)),
                      ridge->foot};
    flat_triangle(canvas, left, peak, toe, ridge->lit);
    flat_triangle(canvas, left, toe, vec2(left.x, ridge->foot), ridge->colour);
    flat_triangle(canvas, toe, peak, right, ridge->colour);
    flat_triangle(canvas, toe, right, vec2(right.x, ridge->foot), ridge->colour);
}

/* Drawn down to `bottom`, below which a nearer ridge hides it. */
static void draw_ridge(Canvas *canvas, const Ridge *ridge, Rect area, float bottom, Colour mist)
{
    const float spacing = RANGES[ridge->index].spacing;
    const int first = floor_to_int((area.min.x - ridge->shift) / spacing) - 1;
    const int last = floor_to_int((area.max.x - ridge->shift) / spacing);
    for (int mountain = first; mountain <= last; mountain++) {
        draw_mountain(canvas, ridge, 2 * mountain);
    }
    for (int mountain = first; mountain <= last + 1; mountain++) {
        if (noise(mountain, ridge->index, 7) < RANGES[ridge->index].outposts) {
            draw_outpost(canvas, ridge, skyline(ridge, 2 * mountain), mountain);
        }
    }
    fill_ramp(canvas,
              (Rect){{area.min.x, ridge->foot - 2}, {area.max.x, maxf(bottom, ridge->foot)}},
              ridge->colour, mist, MIST_BANDS);
}

void draw_ridges(Canvas *canvas, const Palette *palette, Vista vista)
{
    for (int index = 0; index < RIDGES; index++) {
        const Colour colour =
            colour_mix(palette->far_ridge, palette->near_ridge, (float)index / (RIDGES - 1));
        const Ridge ridge = {index,
                             foot_of(vista, index),
                             -vista.eye.x * RANGES[index].parallax,
                             colour,
                             colour_mix(colour, palette->moon, 0.07f - 0.013f * (float)index),
                             colour_mix(colour, palette->lamp, 0.45f)};
        draw_ridge(canvas, &ridge, vista.area,
                   index + 1 < RIDGES ? foot_of(vista, index + 1) : vista.area.max.y,
                   colour_mix(colour, palette->sky_bottom, 0.3f));
    }
}
