/* City: towers, searchlights and signs in the rain. */
#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/themes/place.h"

static const Vec2 PANE = {13, 17}; /* from one window to the next */

/* Returns the size of its main block, which stands in the middle of the plot. */
static Vec2 draw_block(const Plot *plot)
{
    const Vec2 size = {plot->width * (0.55f + 0.3f * plot_luck(plot, 1)),
                       plot->height * (0.4f + 0.6f * plot_luck(plot, 2))};
    const float roof = plot_luck(plot, 3);
    sketch_box(plot->pen, -size.x / 2, 0, size.x, size.y);
    if (roof < 0.4f) {
        sketch_box(plot->pen, -size.x / 4, size.y - 1, size.x / 2, 24);
        sketch_spike(plot->pen, vec2(0, size.y), vec2(0, size.y + 80), 6);
    } else if (roof < 0.65f) {
        sketch_fan(plot->pen, POLYGON({-size.x / 2, size.y - 1}, {size.x / 2, size.y - 1},
                                      {size.x / 2, size.y + 30}));
    }
    if (plot->pen.fine) {
        sketch_box(plot->lit, -size.x / 2, 0, 0.1f * size.x, size.y);
    }
    return size;
}

static void draw_far_tower(const Plot *plot)
{
    draw_block(plot);
}

/* A small view shows a few lit floors in place of windows. */
static void draw_windows(const Plot *plot, Vec2 size)
{
    const int columns = maxi((int)(size.x / PANE.x) - 1, 1);
    const int rows = (int)(size.y * 0.7f / PANE.y);
    const Pen pen = pen_at(plot->pen, -PANE.x * (float)columns / 2 + 4, size.y - 20, 1, -1);
    for (int i = 0; i < (pen.fine ? rows * columns / 5 : 2); i++) {
        const float x = PANE.x * floorf(plot_luck(plot, 10 + 3 * i) * (float)columns);
        const float y = PANE.y * floorf(plot_luck(plot, 11 + 3 * i) * (float)rows);
        const float luck = plot_luck(plot, 12 + 3 * i);
        sketch_box(pen_tint(pen, luck < 0.7f ? RGB(0xffc880) : RGB(0x80d8ff), 0.25f + 0.3f * luck),
                   pen.fine ? x : x / 2, y, pen.fine ? 7 : size.x / 3, pen.fine ? 8 : 5);
    }
}

static void draw_lit_tower(const Plot *plot)
{
    const Vec2 size = draw_block(plot);
    const float luck = plot_luck(plot, 4);
    draw_windows(plot, size);
    if (luck < 0.3f) {
        const Pen neon = pen_tint(plot->pen, luck < 0.16f ? plot->light->accent : RGB(0x40d8e8),
                                  0.55f + 0.08f * sinf(plot->time * 0.05f + 40 * luck));
        sketch_box(neon, size.x / 2 - 6, size.y - 100, 20, 84);
        for (int letter = 0; neon.fine && letter < 4; letter++) {
            const Pen pen =
                pen_at(plot->pen, size.x / 2 - 2, size.y - 95 + 19 * (float)letter, 1, 1);
            sketch_box(pen, 0, 12 * plot_luck(plot, 5 + letter), 12, 3);
            sketch_box(pen, 9 * plot_luck(plot, 6 + letter), 0, 3, 15);
        }
    }
}

static void draw_tower(const Plot *plot)
{
    const Pen pen = pen_at(pen_shade(plot->pen, 0.7f), 0, 0, 1.1f, 1.1f);
    const Pen neon = pen_light(pen, plot->light->accent, 0.7f);
    sketch_halo(pen_light(pen, plot->light->accent, 0.4f), 0, 380, 260, 260);
    sketch_strip(
        pen, POLYGON({-90, 0}, {90, 0}, {-30, 170}, {30, 170}, {-12, 350}, {12, 350}, {0, 560}));
    sketch_fan(pen, POLYGON({-20, 330}, {20, 330}, {96, 372}, {84, 396}, {26, 420}, {-26, 420},
                            {-84, 396}, {-96, 372}));
    sketch_fan(pen, POLYGON({-30, 446}, {0, 432}, {30, 446}, {0, 466}));
    sketch_box(neon, -96, 369, 192, 4);
    sketch_box(neon, -30, 444, 60, 3);
    sketch_ramp(neon, -2, 330, 4, -260, colour_fade(neon.colour, 0));
    for (int window = -4; window < 4; window++) {
        sketch_box(pen_light(pen, RGB(0xffd8a0), 0.55f), 20 * (float)window + 3, 380, 14, 10);
    }
}

static void draw_bridge(const Plot *plot)
{
    const Pen lamps = pen_light(plot->pen, plot->light->accent, 0.6f);
    const int steps = lamps.fine ? 12 : 5;
    for (int side = -1; side <= 1; side += 2) {
        const Pen pen = pen_at(plot->pen, 0, 0, (float)side, 1);
        const Pen cable = pen_tint(pen, plot->light->shine, 0.15f);
        Polygon sag = {.count = steps + 1};
        for (int step = 0; step <= steps; step++) {
            const float along = share(step, steps);
            sag.corners[step] = vec2(270 * along, 280 + 200 * along * along);
            sketch_spike(pen, sag.corners[step], vec2(sag.corners[step].x, 200), 4);
            sketch_box(pen_light(pen, lamps.colour, 1), sag.corners[step].x - 2,
                       sag.corners[step].y + 2, 4, 4);
        }
        sketch_path(cable, sag, 5, 5);
        sketch_path(cable, POLYGON({270, 480}, {400, 350}, {540, 276}, {700, 244}), 5, 4);
        sketch_box(pen, 246, 0, 14, 490);
        sketch_box(pen, 280, 0, 14, 490);
        for (int brace = 0; brace < 3; brace++) {
            sketch_box(pen, 250, 320 + 75 * (float)brace, 40, 14);
        }
        sketch_halo(pen_light(pen, plot->light->accent, 0.5f), 270, 490, 70, 70);
    }
    sketch_box(plot->pen, -1600, 226, 3200, 16);
    for (int car = 0; car < (lamps.fine ? 18 : 6); car++) {
        const float along = fmodf(0.618f * (float)car + plot->time * 0.0004f, 1) - 0.5f;
        sketch_box(pen_light(lamps, RGB(0xffd8a0), 0.5f), (car & 1 ? 1800.0f : -1800.0f) * along,
                   243, 12, 3);
    }
}

static void draw_wheel(const Plot *plot)
{
    const Pen hub = pen_at(plot->lit, 0, 340, 1, 1);
    const int cars = 12;
    sketch_halo(pen_light(hub, plot->light->accent, 0.35f), 0, 0, 330, 330);
    sketch_arc(pen_light(hub, plot->light->accent, 0.42f), 190, 5, 0, 1);
    if (hub.fine) {
        sketch_arc(pen_light(hub, RGB(0x60d8f0), 0.35f), 150, 3, 0, 1);
    }
    for (int car = 0; car < cars; car++) {
        const Vec2 at =
            vec2_scale(vec2_from_angle(TAU * share(car, cars) + plot->time * 0.001f), 190);
        sketch_spike(pen_light(hub, plot->light->shine, 0.35f), vec2(0, 0), at, 6);
        sketch_box(pen_tint(hub, car & 1 ? RGB(0xffd8a0) : RGB(0x60d8f0), 0.45f), at.x - 11,
                   at.y - 24, 22, 19);
    }
    sketch_line(hub, vec2(0, 0), vec2(-120, -340), 14);
    sketch_line(hub, vec2(0, 0), vec2(120, -340), 14);
    sketch_oval(pen_light(hub, plot->light->accent, 0.35f), 0, 0, 16, 16);
}

static void draw(const Vista *vista)
{
    static DrawPlot *const LANDMARKS[ASPECT_CHOICES] = {draw_tower, draw_bridge, draw_wheel};
    const SkyLayer layers[] = {
        {draw_far_tower, 0.05f, 0.08f, 125, 340},
        {LANDMARKS[vista->landmark], 0.09f, 0.2f, 0, 300},
        {draw_lit_tower, 0.17f, 0.3f, 165, 290},
        {draw_lit_tower, 0.32f, 0.5f, 270, 330},
    };
    const Light *light = vista->light;
    draw_stars(vista, vista->area.min.y + 100);
    if (vista->pen.fine) {
        draw_cloud_bank(vista, 290, 90, colour_fade(light->horizon, 0.35f));
    }
    for (int lamp = 0; lamp < 3; lamp++) {
        const Pen pen = pen_turned(sky_pen(vista, 0.7f * (float)(lamp - 1) - 0.1f),
                                   0.45f * sinf(vista->time * 0.003f + 2.2f * (float)lamp + 0.6f));
        sketch_beam(pen_light(pen, light->shine, 0.26f), vec2(0, 0), vec2(0, 700), 8, 170);
    }
    draw_layers(vista, layers, COUNT_OF(layers));
}

const Sky CITY_SKY = {
    draw,
    /* clang-format off */
    {
        {HEX(0x08051e), HEX(0x241048), HEX(0x681e68), HEX(0x381048),
         HEX(0x34164e), HEX(0x0c0820), HEX(0xc890ff), HEX(0xff58b8), HEX(0xffffff), 0.2f},
        {HEX(0x181020), HEX(0x482c30), HEX(0x8c5434), HEX(0x482824),
         HEX(0x482c2c), HEX(0x1a1018), HEX(0xffd098), HEX(0xffb040), HEX(0xfff0e0), 0},
        {HEX(0x060c16), HEX(0x142838), HEX(0x38607c), HEX(0x1c3850),
         HEX(0x1c3448), HEX(0x060c16), HEX(0xa8d8f0), HEX(0x48e0f0), HEX(0xe0f0ff), 0},
    },
    /* clang-format on */
    {{0.7f, 0.76f, 1, 0.4f}, 175, 1.9f, 3.2f, {-2.4f, 11}, 0},
};
