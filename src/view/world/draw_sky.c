#include "view/world/draw_sky.h"

#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/gfx/shapes.h"

enum {
    SKY_RAMPS = 3,
    RAMP_BANDS = 18,
    PLANET_SLICES = 16,
    RING_STEPS = 16,
    CLOUD_ROWS = 3
};

static const float SKY_SPAN = 1050;
static const float STAR_CELL = 90;
static const float STAR_PARALLAX = 0.02f;
static const float MOTE_CELL = 230;
static const float MOTE_PARALLAX = 0.7f;
static const float PLANET_RADIUS = 108;
static const float PLANET_TILT = -0.38f;
static const float CLOUD_CELL = 760;

static Colour sky_at(const Palette *palette, Vista vista, float y)
{
    const float t = clampf((y - vista.area.min.y) / (ridges_top(vista) - vista.area.min.y), 0, 1);
    return colour_mix(palette->sky_top, palette->sky_bottom, t * (0.4f + 0.6f * t));
}

static void draw_gradient(Canvas *canvas, const Palette *palette, Vista vista)
{
    const float step = (ridges_top(vista) - vista.area.min.y) / SKY_RAMPS;
    for (int ramp = 0; ramp < SKY_RAMPS; ramp++) {
        const float top = vista.area.min.y + step * (float)ramp;
        fill_ramp(canvas, (Rect){{vista.area.min.x, top - 2}, {vista.area.max.x, top + step}},
                  sky_at(palette, vista, top), sky_at(palette, vista, top + step), RAMP_BANDS);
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

/* The half that starts at `angle`. */
static void draw_planet_ring(Canvas *canvas, Pose pose, float angle, Colour colour)
{
    pose.y = vec2_scale(pose.y, 0.2f);
    for (int step = 0; step < RING_STEPS; step++) {
        const Vec2 from = vec2_from_angle(angle + PI * (float)step / RING_STEPS);
        const Vec2 to = vec2_from_angle(angle + PI * (float)(step + 1) / RING_STEPS);
        const Vertex corners[] = {
            {pose_point(pose, vec2_scale(from, 1.4f)), colour_fade(colour, 0.1f)},
            {pose_point(pose, vec2_scale(from, 1.95f)), colour},
            {pose_point(pose, vec2_scale(to, 1.95f)), colour},
            {pose_point(pose, vec2_scale(to, 1.4f)), colour_fade(colour, 0.1f)}};
        canvas_triangle(canvas, corners[0], corners[1], corners[2]);
        canvas_triangle(canvas, corners[0], corners[2], corners[3]);
    }
}

/* Belts of cloud, each lit from the left. */
static void draw_planet(Canvas *canvas, const Palette *palette, Vista vista)
{
    const Vec2 centre = {0.4f * vista.area.max.x - 170 * vista.eye.x / (absf(vista.eye.x) + 5000),
                         0.42f * vista.area.min.y};
    const Pose pose = pose_at(centre, PLANET_TILT, PLANET_RADIUS);
    const Colour night = sky_at(palette, vista, centre.y);
    const Colour ring = colour_fade(palette->moon, 0.17f);
    draw_planet_ring(canvas, pose, PI, ring);
    for (int slice = 0; slice < PLANET_SLICES; slice++) {
        const Vec2 upper = vec2_from_angle(PI * ((float)slice / PLANET_SLICES - 0.5f));
        const Vec2 lower = vec2_from_angle(PI * ((float)(slice + 1) / PLANET_SLICES - 0.5f));
        const Colour day = colour_mix(night, palette->moon, 0.24f + 0.1f * noise(slice, 0, 4));
        const Vertex lit = {pose_point(pose, vec2(-upper.x, upper.y)), day};
        const Vertex dark = {pose_point(pose, lower), night};
        canvas_triangle(canvas, lit, (Vertex){pose_point(pose, upper), night}, dark);
        canvas_triangle(canvas, lit, dark,
                        (Vertex){pose_point(pose, vec2(-lower.x, lower.y)), day});
    }
    stroke_arc(canvas, centre, PLANET_RADIUS, PLANET_TILT + PI / 2, 0.5f, 2,
               colour_mix(night, palette->moon, 0.32f));
    draw_planet_ring(canvas, pose, 0, ring);
}

static void draw_clouds(Canvas *canvas, const Palette *palette, Vista vista)
{
    const Colour haze = colour_fade(palette->moon, 0.05f);
    for (int row = 0; row < CLOUD_ROWS; row++) {
        const float shift = vista.time * 0.05f - vista.eye.x * (0.03f + 0.008f * (float)row);
        const int first = floor_to_int((vista.area.min.x - shift) / CLOUD_CELL) - 1;
        const int last = floor_to_int((vista.area.max.x - shift) / CLOUD_CELL) + 1;
        for (int cloud = first; cloud <= last; cloud++) {
            const Vec2 at = {shift + ((float)cloud + noise(cloud, row, 5)) * CLOUD_CELL,
                             ridges_top(vista) - 120 - 48 * ((float)row + noise(cloud, row, 6))};
            const float size = 120 + 140 * noise(cloud, row, 7);
            const Vertex left = {{at.x - size, at.y}, haze};
            const Vertex right = {{at.x + size, at.y}, haze};
            canvas_triangle(canvas, left, right,
                            (Vertex){{at.x - 0.15f * size, at.y - 0.07f * size}, haze});
            canvas_triangle(canvas, left, right,
                            (Vertex){{at.x + 0.2f * size, at.y + 0.025f * size}, haze});
        }
    }
}

void draw_sky(Canvas *canvas, const Palette *palette, Rect area, float horizon, float time)
{
    const Transform world = canvas->transform;
    const Vec2 eye = rect_centre(area);
    const Vec2 size = rect_size(area);
    const float zoom = sqrtf(size.x * size.y) / SKY_SPAN;
    const Vista vista = {
        rect_around(vec2(0, 0), vec2_scale(size, 1 / zoom)), {eye.x, eye.y - horizon}, time};
    canvas->transform = (Transform){world.scale * zoom, transform_point(world, eye)};
    canvas_set_opaque(canvas, true);
    draw_gradient(canvas, palette, vista);
    canvas_set_opaque(canvas, false);
    draw_specks(canvas, (Rect){vista.area.min, {vista.area.max.x, 0}},
                (Specks){STAR_CELL, 2.2f, vec2_scale(eye, -STAR_PARALLAX), PAPER}, time);
    draw_planet(canvas, palette, vista);
    draw_clouds(canvas, palette, vista);
    canvas_set_opaque(canvas, true);
    draw_ridges(canvas, palette, vista);
    canvas_set_opaque(canvas, false);
    canvas->transform = world;
    const Vec2 drift = vec2_along(vec2_scale(eye, 1 - MOTE_PARALLAX), palette->mote_drift, time);
    draw_specks(canvas, area, (Specks){MOTE_CELL, 3, drift, colour_fade(palette->mote, 0.45f)},
                time);
}
