#include "view/themes/skyline.h"

#include "view/gfx/noise.h"

enum {
    RAMP_BANDS = 24,
    STREAK_ROWS = 3
};

static const float STAR_CELL = 170;
static const float STAR_PARALLAX = 0.015f;
static const float STREAK_CELL = 640;
static const float BANK_CELL = 430;
static const float GROUND_DEPTH = 0.34f; /* of the view's height, over which the haze clears */
static const float LANDMARK_ASIDE = 0.36f;
static const float LANDMARK_TRAVEL = 260;

float plot_luck(const Plot *plot, int which)
{
    return noise(plot->index, plot->layer, which);
}

static float ground_depth(const Vista *vista)
{
    return GROUND_DEPTH * rect_size(vista->area).y;
}

static void draw_band(const Vista *vista, float top, float bottom, Colour from, Colour to)
{
    if (bottom > top) {
        fill_ramp(vista->pen.canvas,
                  (Rect){{vista->area.min.x - 2, top - 2}, {vista->area.max.x + 2, bottom}}, from,
                  to, RAMP_BANDS);
    }
}

void draw_gradient(const Vista *vista)
{
    const Light *light = vista->light;
    const float middle = lerpf(vista->area.min.y, vista->horizon, 0.52f);
    const float clear = vista->horizon + ground_depth(vista);
    canvas_set_opaque(vista->pen.canvas, true);
    draw_band(vista, vista->area.min.y, middle, light->zenith, light->sky);
    draw_band(vista, middle, vista->horizon, light->sky, light->horizon);
    draw_band(vista, vista->horizon, clear, light->horizon, light->ground);
    sketch_box(pen_ink(vista->pen, light->ground), vista->area.min.x - 2, clear - 2,
               rect_size(vista->area).x + 4, maxf(vista->area.max.y - clear, 0) + 4);
    canvas_set_opaque(vista->pen.canvas, false);
}

typedef struct {
    Vec2 at;
    float rank; /* from 0 up to 1 */
} Speck;

typedef void DrawSpeck(const Vista *vista, Speck speck, const Weather *weather);

/* One in each cell of an endless lattice. Each layer has a lattice of its own. */
static void scatter(const Vista *vista, Rect area, Vec2 shift, int layer, const Weather *weather,
                    DrawSpeck *draw)
{
    const Vec2 low = vec2_scale(vec2_sub(area.min, shift), 1 / weather->cell);
    const Vec2 high = vec2_scale(vec2_sub(area.max, shift), 1 / weather->cell);
    for (int row = floor_to_int(low.y); row <= floor_to_int(high.y); row++) {
        for (int column = floor_to_int(low.x); column <= floor_to_int(high.x); column++) {
            const Vec2 cell = {(float)column + noise(column, row, 3 * layer),
                               (float)row + noise(column, row, 3 * layer + 1)};
            draw(vista,
                 (Speck){vec2_along(shift, cell, weather->cell), noise(column, row, 3 * layer + 2)},
                 weather);
        }
    }
}

static void draw_dot(Pen pen, Vec2 at, float size)
{
    if (pen.fine) {
        sketch_box(pen, at.x - size / 2, at.y - size / 2, size, size);
    } else {
        sketch_spike(pen, at, vec2(at.x, at.y - 1.2f * size - 1), 1.3f * size + 1);
    }
}

static void draw_star(const Vista *vista, Speck star, const Weather *weather)
{
    const float twinkle = 0.75f + 0.25f * sinf(vista->time * 0.04f + star.rank * 90);
    const Pen pen = pen_light(vista->pen, weather->colour, (0.3f + 0.7f * star.rank) * twinkle);
    draw_dot(pen, star.at, weather->size * (0.6f + star.rank * star.rank));
}

void draw_stars(const Vista *vista, float lowest)
{
    const Rect area = {vista->area.min, {vista->area.max.x, lowest}};
    for (int layer = 0; vista->light->stars > 0 && layer < (vista->pen.fine ? 3 : 1); layer++) {
        const Weather stars = {colour_fade(PAPER, vista->light->stars), STAR_CELL,
                               .size = 2.3f - 0.3f * (float)layer};
        scatter(vista, area, vec2_scale(vista->eye, -STAR_PARALLAX), layer, &stars, draw_star);
    }
}

static void draw_flake(const Vista *vista, Speck flake, const Weather *weather)
{
    const float phase = vista->time * 0.025f + flake.rank * 70;
    const Vec2 at =
        vec2_along(flake.at, vec2(sinf(phase), 0.5f * cosf(1.3f * phase)), weather->sway);
    const Pen pen = pen_light(vista->pen, weather->colour, 0.45f + 0.55f * flake.rank);
    const float size = weather->size * (0.6f + 0.6f * flake.rank);
    if (weather->streak > 0) {
        sketch_spike(pen, at,
                     vec2_along(at, weather->drift, -weather->streak * (0.5f + flake.rank)),
                     pen.fine ? size : 1.4f * size);
    } else if (pen.fine) {
        sketch_fan(pen, polygon_regular(at, 0.7f * size, 4, phase));
    } else {
        draw_dot(pen, at, size);
    }
}

void draw_weather(const Vista *vista, const Weather *weather)
{
    for (int layer = 0; layer < (vista->pen.fine ? 3 : 1); layer++) {
        const float nearness = 1 - 0.24f * (float)layer;
        Weather scaled = *weather;
        scaled.size *= nearness;
        scaled.drift = vec2_scale(weather->drift, nearness);
        const Vec2 shift =
            vec2_along(vec2_scale(vista->eye, -0.7f * nearness), scaled.drift, vista->time);
        scatter(vista, rect_grow(vista->area, weather->sway), shift, 4 + layer, &scaled,
                draw_flake);
    }
}

Pen sky_pen(const Vista *vista, float across)
{
    const float shift = -60 * vista->eye.x / (absf(vista->eye.x) + 4000);
    return pen_at(vista->pen, across * vista->area.max.x + shift, vista->horizon, 1, -1);
}

void draw_sun(Pen pen, const Light *light, float x, float y, float radius)
{
    sketch_halo(pen_light(pen, light->shine, 0.55f), x, y, 4.2f * radius, 4.2f * radius);
    sketch_oval(pen_light(pen, light->shine, 0.85f), x, y, radius, radius);
}

typedef struct {
    int first, last;
} Span;

/* The cells of a row that may reach into the view, if each spills a cell's width at most. */
static Span span_of(const Vista *vista, float shift, float cell)
{
    return (Span){floor_to_int((vista->area.min.x - shift) / cell) - 1,
                  floor_to_int((vista->area.max.x - shift) / cell) + 1};
}

void draw_streaks(const Vista *vista, float height, Colour colour)
{
    for (int row = 0; row < (vista->pen.fine ? STREAK_ROWS : STREAK_ROWS - 1); row++) {
        const float shift = vista->time * 0.05f - vista->eye.x * (0.02f + 0.008f * (float)row);
        const Span span = span_of(vista, shift, STREAK_CELL);
        for (int cloud = span.first; cloud <= span.last; cloud++) {
            const float size = 130 + 150 * noise(cloud, row, 7);
            const Pen pen = pen_at(
                pen_ink(vista->pen, colour),
                shift + ((float)cloud + noise(cloud, row, 5)) * STREAK_CELL,
                vista->horizon - height - 62 * ((float)row + noise(cloud, row, 6)), size, -size);
            sketch_fan(pen, POLYGON({-1, 0}, {-0.25f, 0.07f}, {1, 0.01f}, {0.2f, -0.025f}));
            if (pen.fine) {
                sketch_fan(
                    pen, POLYGON({-0.3f, -0.06f}, {0.5f, -0.03f}, {1.3f, -0.07f}, {0.5f, -0.09f}));
            }
        }
    }
}

void draw_cloud_bank(const Vista *vista, float height, float size, Colour colour)
{
    const float shift = vista->time * 0.07f - vista->eye.x * 0.03f;
    const Span span = span_of(vista, shift, BANK_CELL);
    const int row = (int)size;
    for (int cloud = span.first; cloud <= span.last && vista->pen.canvas->detail != DETAIL_LOW;
         cloud++) {
        const float scale = size * (0.7f + 0.6f * noise(cloud, row, 1));
        Pen pen = pen_at(pen_ink(vista->pen, colour),
                         shift + ((float)cloud + 0.7f * noise(cloud, row, 2)) * BANK_CELL,
                         vista->horizon - height - size * noise(cloud, row, 3), scale, -scale);
        pen.mist = colour_fade(colour, 0);
        pen.foot = pen.pose.origin.y;
        pen.fog = scale;
        if (pen.fine) {
            sketch_dome(pen, -1.2f, 0, 1.1f, 0.6f);
            sketch_dome(pen, 1.3f, 0, 1.3f, 0.5f);
        }
        sketch_dome(pen, 0, 0, pen.fine ? 1.2f : 2, 1);
    }
}

/* Each layer fades into the ground's colour at its foot, so it needs no ground of its own. */
static Plot first_plot(const Vista *vista, const SkyLayer *layer, float nearness)
{
    const Light *light = vista->light;
    const float climb = -vista->eye.y / (absf(vista->eye.y) + 1200);
    const float drop =
        maxf(rect_size(vista->area).y * (layer->drop + 0.3f * layer->parallax * climb), 0);
    Pen pen = pen_at(pen_ink(vista->pen, colour_mix(light->far, light->near, nearness)), 0,
                     vista->horizon + drop, 1, -1);
    pen.mist = colour_mix(light->horizon, light->ground, minf(drop / ground_depth(vista), 1));
    pen.foot = pen.pose.origin.y;
    pen.fog = 0.8f * layer->height;
    return (Plot){
        light,          pen,           pen_tint(pen, light->shine, 0.2f - 0.1f * nearness),
        layer->spacing, layer->height, .time = vista->time};
}

static void draw_plot(Plot plot, DrawPlot *draw, float x)
{
    plot.pen.pose.origin.x = plot.lit.pose.origin.x = x;
    draw(&plot);
}

void draw_layers(const Vista *vista, const SkyLayer *layers, int count)
{
    for (int i = 0; i < count; i++) {
        const SkyLayer *layer = &layers[i];
        Plot plot = first_plot(vista, layer, share(i, count - 1));
        plot.layer = i;
        canvas_set_opaque(vista->pen.canvas, layer->spacing > 0);
        if (layer->spacing == 0) {
            /* It never leaves the view, however wide the level. */
            const float travel = -LANDMARK_TRAVEL * vista->eye.x / (absf(vista->eye.x) + 3000);
            const float side = vista->landmark == 1 ? -1 : 1;
            draw_plot(plot, layer->draw, side * LANDMARK_ASIDE * vista->area.max.x + travel);
            continue;
        }
        const float shift = -vista->eye.x * layer->parallax;
        const Span span = span_of(vista, shift, layer->spacing);
        for (plot.index = span.first; plot.index <= span.last; plot.index++) {
            const float cell = (float)plot.index + 0.25f + 0.5f * plot_luck(&plot, 0);
            draw_plot(plot, layer->draw, shift + cell * layer->spacing);
        }
    }
    canvas_set_opaque(vista->pen.canvas, false);
}

/* A crooked spur runs down from the peak, between its lit face and its shaded one. */
Pen draw_mountain(const Plot *plot)
{
    const float height = plot->height * (0.5f + 0.5f * plot_luck(plot, 1));
    const Pen pen = pen_at(plot->pen, 0, 0, plot->width * 1.05f, height);
    const Vec2 spur = {0.08f, 0.6f};
    const Vec2 toe = {0.5f * plot_luck(plot, 2) - 0.4f, 0};
    const Vec2 left = {-0.28f - 0.25f * plot_luck(plot, 3), 0.62f};
    const Vec2 right = {0.26f + 0.2f * plot_luck(plot, 4), 0.58f};
    sketch_fan(pen_ink(pen, plot->lit.colour), POLYGON(spur, {0, 1}, left, {-1, 0}, toe));
    sketch_fan(pen, POLYGON(spur, toe, {1, 0}, right, {0, 1}));
    return pen;
}
