#include "view/draw_sky.h"

#include "base/trig.h"
#include "view/noise.h"
#include "view/shapes.h"

enum {
    RIDGES = 3,
    SKY_BANDS = 48
};

static const float STAR_CELL = 105;
static const float STAR_PARALLAX = 0.04f;
static const float MOTE_CELL = 230;
static const float MOTE_PARALLAX = 0.7f;
static const float MOON_RADIUS = 74;
static const float PEAK_SPACING = 115;
static const float PEAK_HEIGHT = 170;

/* The height of a ridge's lowest valleys. */
static float ridge_foot(Rect area, float horizon, int ridge)
{
    const float rise = (horizon - rect_centre(area).y) * (0.05f + 0.05f * (float)ridge);
    return rect_centre(area).y + 150 + 115 * (float)ridge + clampf(rise, -200, 200);
}

/* Flat bands, which fill several times faster than a gradient does in software. */
static void draw_gradient(Canvas *canvas, const Palette *palette, Rect area, float bottom)
{
    for (int band = 0; band < SKY_BANDS; band++) {
        const float t = (float)band / SKY_BANDS;
        canvas_rect(canvas,
                    (Rect){{area.min.x, lerpf(area.min.y, bottom, t)},
                           {area.max.x, lerpf(area.min.y, bottom, t + 1.0f / SKY_BANDS) + 2}},
                    colour_mix(palette->sky_top, palette->sky_bottom, t * (0.4f + 0.6f * t)));
    }
}

typedef struct {
    float cell, size;
    Vec2 shift;
    Colour colour;
} Specks;

/* One speck in each cell of an endless lattice. */
static void draw_specks(Canvas *canvas, Rect area, Specks specks, float time)
{
    const Vec2 low = vec2_scale(vec2_sub(area.min, specks.shift), 1 / specks.cell);
    const Vec2 high = vec2_scale(vec2_sub(area.max, specks.shift), 1 / specks.cell);
    for (int row = floor_to_int(low.y); row <= floor_to_int(high.y); row++) {
        for (int column = floor_to_int(low.x); column <= floor_to_int(high.x); column++) {
            const Vec2 cell = {(float)column + noise(column, row, 1),
                               (float)row + noise(column, row, 2)};
            const float rank = noise(column, row, 3);
            const float twinkle = 0.75f + 0.25f * sinf(time * 0.04f + rank * 90);
            const float side =
                maxf(specks.size * (0.5f + rank * rank), 1 / canvas->transform.scale);
            canvas_rect(canvas,
                        rect_around(vec2_along(specks.shift, cell, specks.cell), vec2(side, side)),
                        colour_fade(specks.colour, (0.2f + 0.8f * rank) * twinkle));
        }
    }
}

static void draw_moon(Canvas *canvas, const Palette *palette, Rect area)
{
    static const struct {
        Vec2 at;
        float size;
    } CRATERS[] = {{{-0.35f, -0.3f}, 0.2f},
                   {{0.3f, 0.25f}, 0.27f},
                   {{-0.25f, 0.5f}, 0.12f},
                   {{0.35f, -0.45f}, 0.1f}};
    const Vec2 eye = rect_centre(area);
    const Vec2 centre = {eye.x + 230 - clampf(eye.x * STAR_PARALLAX, -100, 400), eye.y - 170};
    const Colour face = colour_mix(palette->sky_top, palette->moon, 0.27f);
    canvas_flush(canvas);
    canvas_glow(canvas, centre, MOON_RADIUS * 2.4f, colour_fade(palette->moon, 0.3f));
    fill_disc(canvas, centre, MOON_RADIUS, face);
    for (int i = 0; i < COUNT_OF(CRATERS); i++) {
        fill_disc(canvas, vec2_along(centre, CRATERS[i].at, MOON_RADIUS),
                  CRATERS[i].size * MOON_RADIUS, colour_shade(face, 0.88f));
    }
}

/* Drawn down to `bottom`, below which a nearer ridge hides it. */
static void draw_ridge(Canvas *canvas, const Palette *palette, Rect area, int ridge, float foot,
                       float bottom)
{
    const float shift = rect_centre(area).x * (0.9f - 0.13f * (float)ridge);
    const float spacing = PEAK_SPACING * (1 + 0.3f * (float)ridge);
    const Colour colour =
        colour_mix(palette->far_ridge, palette->near_ridge, (float)ridge / (RIDGES - 1));
    const int first = floor_to_int((area.min.x - shift) / spacing) - 1;
    Vertex before = {{0, 0}, colour};
    for (int peak = first; before.position.x < area.max.x || peak == first; peak++) {
        const float height =
            0.55f * noise(peak, ridge, 4) + 0.45f * noise(floor_to_int((float)peak / 3), ridge, 5);
        const Vertex top = {{shift + ((float)peak + 0.7f * noise(peak, ridge, 6)) * spacing,
                             foot - height * PEAK_HEIGHT},
                            colour};
        if (peak > first) {
            const Vertex base = {{top.position.x, foot}, colour};
            canvas_triangle(canvas, before, top, base);
            canvas_triangle(canvas, before, base, (Vertex){{before.position.x, foot}, colour});
        }
        before = top;
    }
    canvas_rect(canvas, (Rect){{area.min.x, foot - 2}, {area.max.x, maxf(bottom, foot)}}, colour);
}

void draw_sky(Canvas *canvas, const Palette *palette, Rect area, float horizon, float time)
{
    const Vec2 eye = rect_centre(area);
    canvas_set_opaque(canvas, true);
    draw_gradient(canvas, palette, area, ridge_foot(area, horizon, 0));
    canvas_set_opaque(canvas, false);
    draw_specks(canvas, (Rect){area.min, {area.max.x, eye.y}},
                (Specks){STAR_CELL, 2.2f, vec2_scale(eye, 1 - STAR_PARALLAX), PAPER}, time);
    draw_moon(canvas, palette, area);
    canvas_set_opaque(canvas, true);
    for (int ridge = 0; ridge < RIDGES; ridge++) {
        draw_ridge(canvas, palette, area, ridge, ridge_foot(area, horizon, ridge),
                   ridge + 1 < RIDGES ? ridge_foot(area, horizon, ridge + 1) : area.max.y);
    }
    canvas_set_opaque(canvas, false);
    const Vec2 drift = vec2_along(vec2_scale(eye, 1 - MOTE_PARALLAX), palette->mote_drift, time);
    draw_specks(canvas, area, (Specks){MOTE_CELL, 3, drift, colour_fade(palette->mote, 0.45f)},
                time);
}
