/* Dusk: outposts among the mountains of a far world. */
#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/themes/place.h"

/* A ball of radius 1 in belts, each lit from the left. */
static void draw_globe(Pen pen, Colour day, Colour night, float belts)
{
    const int slices = pen.fine ? 22 : 10;
    for (int slice = 0; slice < slices; slice++) {
        const Vec2 a = vec2_from_angle(PI * (share(slice, slices) - 0.5f));
        const Vec2 b = vec2_from_angle(PI * (share(slice + 1, slices) - 0.5f));
        const Colour lit = colour_mix(day, night, belts * noise(slice * 11 / slices, 0, 4));
        sketch_quad(pen, (Vertex){{-a.x, a.y}, lit}, (Vertex){a, night}, (Vertex){b, night},
                    (Vertex){{-b.x, b.y}, lit});
    }
}

static void draw_planet(const Plot *plot)
{
    const Light *light = plot->light;
    const Pen pen =
        pen_turned(pen_at(pen_light(plot->pen, light->shine, 0.2f), 0, 300, 135, 135), 0.36f);
    const Pen ring = pen_at(pen, 0, 0, 1, 0.2f);
    sketch_halo(pen, -0.2f, 0, 2, 2);
    sketch_arc(ring, 1.6f, 0.42f, 0, 0.5f);
    draw_globe(pen, colour_mix(light->sky, light->shine, 0.62f), colour_shade(light->sky, 0.85f),
               0.35f);
    sketch_arc(pen_light(ring, light->shine, 0.26f), 1.6f, 0.42f, PI, 0.5f);
    if (pen.fine) {
        sketch_arc(pen_light(ring, light->shine, 0.13f), 1.98f, 0.16f, 0, 1);
    }
}

static void draw_moons(const Plot *plot)
{
    const Light *light = plot->light;
    const Colour day = colour_mix(light->sky, light->shine, 0.66f);
    const Pen pen = pen_at(pen_light(plot->pen, light->shine, 0.3f), 0, 250, 190, 190);
    sketch_halo(pen, -0.2f, 0, 1.8f, 1.8f);
    draw_globe(pen, day, light->sky, 0);
    for (int crater = 0; crater < (pen.fine ? 12 : 4); crater++) {
        const Vec2 at =
            vec2_scale(vec2_from_angle(2.4f * (float)crater), 0.25f + 0.55f * noise(crater, 0, 1));
        const float size = 0.2f - 0.013f * (float)crater;
        sketch_oval(pen_light(pen, light->sky, 0.24f), at.x, at.y, size * (1 - 0.4f * absf(at.x)),
                    size);
    }
    draw_globe(pen_turned(pen_at(pen, 1.75f, 0.75f, 0.22f, 0.22f), -0.4f), day, light->sky, 0.15f);
}

/* A lift to orbit, with a car on its way up. */
static void draw_spire(const Plot *plot)
{
    const Pen lamp = pen_light(plot->pen, plot->light->accent, 0.6f);
    sketch_halo(pen_light(lamp, plot->light->accent, 0.35f), 0, 330, 260, 260);
    sketch_beam(pen_light(lamp, plot->light->shine, 0.5f), vec2(0, 380), vec2(0, 1100), 6, 6);
    for (int side = -1; side <= 1; side += 2) {
        const Pen half = pen_at(side < 0 ? plot->lit : plot->pen, 0, 0, (float)side, 1);
        sketch_fan(half, POLYGON({0, 0}, {150, 0}, {62, 110}, {26, 230}, {14, 400}, {0, 470}));
        sketch_fan(half, POLYGON({0, 290}, {96, 326}, {104, 342}, {40, 358}, {0, 360}));
        sketch_spike(half, vec2(84, 336), vec2(84, 410), 7);
        sketch_fan(half, POLYGON({0, 190}, {62, 214}, {56, 226}, {0, 230}));
    }
    for (int window = -4; window < 4; window++) {
        sketch_box(lamp, 22 * (float)window + 4, 331, 14, 5);
    }
    sketch_box(lamp, -1.5f, 40, 3, 240);
    sketch_box(lamp, -5, 470 + fmodf(plot->time * 0.3f, 500), 10, 18);
}

static void draw_ridge(const Plot *plot)
{
    draw_mountain(plot);
}

static void draw_settled_ridge(const Plot *plot)
{
    const Pen lamp =
        pen_light(plot->pen, colour_mix(plot->pen.colour, plot->light->accent, 0.6f), 1);
    for (int tower = 0; tower < 3 && plot_luck(plot, 5) < 0.4f; tower++) {
        const float x = 0.35f * plot->width + 19 * (float)tower;
        const float height = (tower == 1 ? 135 : 90) + 30 * plot_luck(plot, 6 + tower);
        sketch_box(plot->pen, x, 0, 16, height);
        sketch_spike(plot->pen, vec2(x + 5, height), vec2(x + 5, height + 26), 4);
        for (int row = 0; row < (lamp.fine ? 4 : 1); row++) {
            sketch_box(lamp, x + 3, height - 10 - 9 * (float)row,
                       4 + 6 * plot_luck(plot, row + tower), 2.5f);
        }
    }
    draw_mountain(plot);
}

static void draw(const Vista *vista)
{
    static DrawPlot *const LANDMARKS[ASPECT_CHOICES] = {draw_planet, draw_moons, draw_spire};
    const SkyLayer layers[] = {
        {LANDMARKS[vista->landmark], 0.03f, 0.03f, 0, 260},
        {draw_ridge, 0.07f, 0.08f, 250, 220},
        {draw_settled_ridge, 0.16f, 0.24f, 280, 200},
        {draw_ridge, 0.32f, 0.44f, 360, 220},
    };
    draw_stars(vista, vista->horizon - 250);
    draw_streaks(vista, 130, colour_fade(vista->light->shine, 0.08f));
    draw_layers(vista, layers, COUNT_OF(layers));
}

const Sky DUSK_SKY = {
    draw,
    /* clang-format off */
    {
        {HEX(0x070a24), HEX(0x12285a), HEX(0x2f6a9c), HEX(0x10224a),
         HEX(0x1d4274), HEX(0x080f28), HEX(0xa8c0ff), HEX(0x7ab8ff), HEX(0xffffff), 0.9f},
        {HEX(0x1a1444), HEX(0x5a2c6c), HEX(0xd0705c), HEX(0x2e1c48),
         HEX(0x5c3468), HEX(0x140e2a), HEX(0xffc8a0), HEX(0xffc070), HEX(0xffe8f0), 0.35f},
        {HEX(0x020310), HEX(0x080e2c), HEX(0x1a2c5c), HEX(0x070c20),
         HEX(0x101c42), HEX(0x04060f), HEX(0xc8d4ff), HEX(0x8ad0ff), HEX(0xd0d4f0), 1},
    },
    /* clang-format on */
    {{0.56f, 0.78f, 1, 0.4f}, 300, 3, 0, {0.15f, -0.05f}, 14},
};
