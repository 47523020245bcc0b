/* Glacier: snowy peaks and firs, under the aurora or a ringed sun. */
#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/themes/place.h"

/* Rays rise from a rippling hem, and change colour as they fade. */
static void draw_curtain(const Vista *vista, float height, float phase, Colour hem, Colour crown)
{
    const Pen pen = pen_at(vista->pen, 0, vista->horizon - height, 1, -1);
    const int rays = pen.fine ? 46 : 14;
    const bool banded = pen.fine && pen.canvas->detail != DETAIL_LOW;
    Vertex before[4];
    for (int ray = 0; ray <= rays; ray++) {
        const float x = lerpf(vista->area.min.x - 40, vista->area.max.x, share(ray, rays));
        const float along = (x + 0.02f * vista->eye.x) / 190 + phase;
        const float y = 52 * sinf(along + vista->time * 0.004f) +
                        20 * sinf(2.3f * along - vista->time * 0.006f);
        const float shimmer = sinf(TAU * noise(ray, 0, (int)phase) + vista->time * 0.02f);
        const float glow = 0.62f + 0.26f * sinf(0.8f * along + 1) + 0.12f * shimmer;
        const Vertex now[] = {
            {{x, y - 16}, colour_fade(hem, 0)},
            {{x, y}, colour_fade(hem, glow)},
            {{x + 12, y + 70}, colour_fade(colour_mix(hem, crown, 0.5f), 0.5f * glow)},
            {{x + 36, y + 200 + 36 * shimmer}, colour_fade(crown, 0)}};
        for (int i = 0; banded && ray > 0 && i < 3; i++) {
            sketch_quad(pen, before[i], now[i], now[i + 1], before[i + 1]);
        }
        if (!banded && ray > 0) {
            sketch_quad(pen, before[1], now[1], now[3], before[3]);
        }
        memcpy(before, now, sizeof before);
    }
}

/* On a pen from draw_mountain(). */
static void draw_snow_cap(const Plot *plot, Pen pen)
{
    const float left = -0.28f - 0.25f * plot_luck(plot, 3);
    const float right = 0.26f + 0.2f * plot_luck(plot, 4);
    sketch_fan(pen_tint(pen, plot->light->shine, 0.55f),
               POLYGON({0, 1}, {left, 0.62f}, {0.45f * left, 0.7f}, {-0.1f, 0.52f}, {0.08f, 0.6f}));
    sketch_fan(pen_tint(pen, plot->light->shine, 0.22f),
               POLYGON({0, 1}, {0.08f, 0.6f}, {0.55f * right, 0.68f}, {right, 0.58f}));
}

static void draw_snowy_mountain(const Plot *plot)
{
    draw_snow_cap(plot, draw_mountain(plot));
}

static void draw_firs(const Plot *plot)
{
    const int tiers = plot->pen.fine ? 4 : 2;
    for (int fir = 0; fir < (plot->pen.fine ? 3 : 2); fir++) {
        const float size = plot->height * (0.55f + 0.45f * plot_luck(plot, 1 + fir));
        const Pen pen = pen_at(plot->pen, plot->width * 0.33f * (float)(fir - 1), 0, size, size);
        for (int tier = 0; tier < tiers; tier++) {
            const float y = 0.84f * share(tier, tiers);
            const float half = 0.27f * (1 - 0.85f * y);
            const Vec2 tip = {0, minf(y + 1.7f / (float)tiers, 1)};
            sketch_fan(pen, POLYGON(tip, {-half, y}, {half, y}));
            if (pen.fine) {
                sketch_fan(pen_tint(pen, plot->light->shine, 0.2f),
                           POLYGON(tip, {-half, y}, {-0.2f * half, y + 0.07f}));
            }
        }
    }
}

static void draw_peak(const Plot *plot)
{
    const Pen snow = pen_tint(plot->pen, plot->light->shine, 0.62f);
    const Pen shaded = pen_tint(plot->pen, plot->light->shine, 0.22f);
    sketch_beam(pen_light(snow, plot->light->shine, 0.3f), vec2(30, 490),
                vec2(380, 500 + 14 * sinf(plot->time * 0.01f)), 16, 110);
    sketch_fan(plot->lit, POLYGON({0, 250}, {34, 505}, {-36, 456}, {-110, 290}, {-190, 250},
                                  {-440, 0}, {80, 0}));
    sketch_fan(plot->pen,
               POLYGON({0, 250}, {80, 0}, {440, 0}, {210, 200}, {110, 330}, {62, 440}, {34, 505}));
    sketch_fan(snow, POLYGON({-30, 380}, {34, 505}, {-36, 456}, {-110, 290}, {-190, 250},
                             {-84, 262}, {-72, 190}, {-30, 290}, {0, 250}));
    sketch_fan(shaded, POLYGON({40, 400}, {34, 505}, {0, 250}, {50, 320}, {104, 226}, {110, 330},
                               {62, 440}, {34, 505}));
}

static void draw_crag(const Plot *plot)
{
    sketch_fan(plot->pen, POLYGON({0, 0}, {-300, 0}, {-150, 130}, {-110, 200}, {100, 200},
                                  {150, 110}, {290, 0}));
    sketch_fan(pen_tint(plot->pen, plot->light->shine, 0.45f),
               POLYGON({-40, 204}, {-112, 202}, {-150, 130}, {-84, 170}, {-50, 136}, {0, 178},
                       {70, 160}, {102, 202}));
}

static void draw_lighthouse(const Plot *plot)
{
    const Colour lamp = RGB(0xffe6a8);
    const float sweep = sinf(plot->time * 0.006f + 1);
    draw_crag(plot);
    for (int band = 0; band < 5; band++) {
        const float y = 200 + 40 * (float)band;
        const float half = 36 - 3.2f * (float)band;
        sketch_fan(pen_tint(plot->pen, band & 1 ? RGB(0xc84850) : plot->light->shine, 0.45f),
                   POLYGON({-half, y}, {half, y}, {half - 3.2f, y + 40}, {3.2f - half, y + 40}));
    }
    sketch_fan(pen_light(plot->pen, plot->pen.colour, 0.4f),
               POLYGON({10, 200}, {36, 200}, {20, 400}, {5, 400}));
    sketch_fan(plot->lit, POLYGON({36, 200}, {96, 200}, {96, 228}, {66, 248}, {36, 228}));
    sketch_beam(pen_light(plot->pen, lamp, 0.36f), vec2(0, 421), vec2(900 * sweep, 421), 18, 190);
    sketch_halo(pen_light(plot->pen, lamp, 0.55f), 0, 421, 110, 110);
    sketch_box(pen_light(plot->pen, lamp, 0.8f), -14, 406, 28, 28);
    sketch_box(plot->lit, -31, 398, 62, 9);
    sketch_spike(plot->lit, vec2(0, 434), vec2(0, 462), 48);
}

static void draw_dish(const Plot *plot)
{
    const Pen white = pen_tint(plot->pen, plot->light->shine, 0.45f);
    const Pen dish =
        pen_turned(pen_at(white, 0, 350, 1, 1), 0.6f + 0.1f * sinf(plot->time * 0.002f));
    draw_crag(plot);
    sketch_path(plot->lit, POLYGON({-56, 200}, {0, 320}, {56, 200}), 16, 16);
    sketch_box(plot->lit, -40, 236, 80, 9);
    sketch_box(plot->lit, -12, 200, 24, 130);
    sketch_dome(pen_ink(dish, plot->lit.colour), 0, 30, 165, -78);
    sketch_oval(dish, 0, 30, 165, 34);
    sketch_oval(pen_tint(dish, plot->pen.colour, 0.3f), 8, 24, 110, 19);
    for (int strut = -1; strut <= 1; strut++) {
        sketch_line(dish, vec2(125 * (float)strut, 30), vec2(0, 150), 4);
    }
    sketch_halo(pen_light(dish, plot->light->accent, 0.6f), 0, 152, 36, 36);
}

static void draw(const Vista *vista)
{
    static DrawPlot *const LANDMARKS[ASPECT_CHOICES] = {draw_peak, draw_lighthouse, draw_dish};
    const SkyLayer layers[] = {
        {draw_snowy_mountain, 0.05f, 0.08f, 300, 250},
        {LANDMARKS[vista->landmark], 0.09f, 0.16f, 0, 300},
        {draw_firs, 0.18f, 0.28f, 180, 130},
        {draw_firs, 0.32f, 0.44f, 250, 210},
    };
    const Light *light = vista->light;
    draw_stars(vista, vista->horizon - 250);
    if (light == &GLACIER_SKY.lights[0]) {
        if (vista->pen.canvas->detail != DETAIL_LOW) {
            draw_curtain(vista, 310, 3, RGB(0x3878c8), colour_fade(RGB(0xa040d8), 0.7f));
        }
        draw_curtain(vista, 225, 1, colour_fade(light->accent, 0.8f), RGB(0x5050e0));
    } else {
        const float height = light->stars > 0 ? 190 : 320;
        const Pen pen =
            pen_at(sky_pen(vista, vista->landmark == 1 ? 0.45f : -0.45f), 0, height, 1, 1);
        draw_sun(pen, light, 0, 0, 40);
        sketch_arc(pen_light(pen, light->shine, 0.1f), 170, 12, 0, 1);
        draw_streaks(vista, 190, colour_fade(light->shine, 0.14f));
    }
    draw_layers(vista, layers, COUNT_OF(layers));
}

const Sky GLACIER_SKY = {
    draw,
    /* clang-format off */
    {
        {HEX(0x030818), HEX(0x08203c), HEX(0x1c5070), HEX(0x0e2c4c),
         HEX(0x1c4468), HEX(0x061428), HEX(0xbfe8ff), HEX(0x30e8a0), HEX(0xffffff), 0.9f},
        {HEX(0x141c4c), HEX(0x4c4888), HEX(0xa87488), HEX(0x303864),
         HEX(0x54548c), HEX(0x161c40), HEX(0xffd8d0), HEX(0xff90c0), HEX(0xf4e8ff), 0.25f},
        {HEX(0x163a70), HEX(0x306498), HEX(0x7098b8), HEX(0x385c88),
         HEX(0x40689c), HEX(0x183450), HEX(0xf4faff), HEX(0xb0e8ff), HEX(0xffffff), 0},
    },
    /* clang-format on */
    {{1, 1, 1, 0.6f}, 170, 4.4f, 0, {-0.5f, 0.9f}, 16},
};
