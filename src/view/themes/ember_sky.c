/* Ember: basalt columns and smoke, lit from below. */
#include "view/gfx/noise.h"
#include "view/themes/place.h"

static void draw_columns(const Plot *plot)
{
    const int count = plot->pen.fine ? 4 : 2;
    const float width = plot->width / (float)count;
    for (int column = 0; column < count; column++) {
        const float height = plot->height * (0.3f + 0.45f * plot_luck(plot, 1) +
                                             0.25f * plot_luck(plot, 2 + column * 4 / count));
        const Pen pen =
            pen_at(plot->pen, width * (float)column - plot->width / 2, 0, width * 1.1f, 1);
        sketch_fan(pen, POLYGON({0, 0}, {1, 0}, {1, height - 8}, {0.4f, height}, {0, height - 6}));
        if (pen.fine) {
            sketch_fan(pen_ink(pen, plot->lit.colour),
                       POLYGON({0, 0}, {0.4f, 0}, {0.4f, height}, {0, height - 6}));
        }
    }
}

static void draw_fangs(const Plot *plot)
{
    const Pen pen = pen_at(plot->pen, 0, 0, plot_luck(plot, 2) < 0.5f ? -1 : 1,
                           plot->height * (0.45f + 0.55f * plot_luck(plot, 1)));
    sketch_fan(pen, POLYGON({0, 0}, {-190, 0}, {-70, 0.4f}, {-34, 0.72f}, {14, 1}, {30, 0.5f},
                            {84, 0.62f}, {100, 0.28f}, {200, 0}));
    if (pen.fine) {
        sketch_fan(pen_ink(pen, plot->lit.colour),
                   POLYGON({-20, 0.45f}, {14, 1}, {-34, 0.72f}, {-70, 0.4f}, {-90, 0}));
    }
}

/* Puffs that swell and thin as they rise, from the pen's origin. */
static void draw_plume(const Plot *plot, Pen pen)
{
    const int puffs = pen.fine ? 12 : 4;
    for (int puff = 0; puff < puffs; puff++) {
        const float age = fmodf(share(puff, puffs) + plot->time * 0.0005f, 1);
        const float radius = (30 + 110 * age) * (0.8f + 0.4f * noise(puff, 0, 1));
        const Colour colour =
            colour_mix(colour_mix(plot->light->accent, plot->light->horizon, 0.5f),
                       plot->light->far, minf(1.7f * age, 1));
        sketch_oval(pen_light(pen, colour, minf(age * 8, 1) * (1 - age) * 0.8f),
                    220 * age * age + 70 * age * (noise(puff, 0, 2) - 0.5f), 330 * age, radius,
                    0.8f * radius);
    }
}

static void draw_volcano(const Plot *plot)
{
    const Pen lava = pen_light(plot->pen, plot->light->accent, 0.75f);
    sketch_halo(pen_light(lava, plot->light->accent, 0.6f), 0, 340, 340, 300);
    draw_plume(plot, pen_at(lava, 0, 335, 1, 1));
    for (int bomb = 0; lava.fine && bomb < 9; bomb++) {
        const float age = fmodf(noise(bomb, 1, 1) + plot->time * 0.003f, 1);
        const Vec2 speed = {70 * (float)(bomb - 4), 420 + 200 * noise(bomb, 1, 2)};
        const Vec2 at = {speed.x * age, 340 + speed.y * age - 560 * age * age};
        sketch_spike(pen_light(lava, plot->light->accent, 0.7f * (1 - age)), at,
                     vec2_along(at, vec2(speed.x, speed.y - 1120 * age), -0.06f), 5);
    }
    sketch_fan(plot->pen,
               POLYGON({0, 0}, {-560, 0}, {-300, 120}, {-150, 240}, {-66, 346}, {-30, 330},
                       {14, 338}, {36, 328}, {64, 350}, {160, 226}, {320, 110}, {560, 0}));
    sketch_fan(plot->lit, POLYGON({-110, 190}, {-30, 330}, {-66, 346}, {-150, 240}, {-300, 120},
                                  {-560, 0}, {-170, 0}));
    sketch_path(lava, POLYGON({-66, 346}, {-30, 330}, {14, 338}, {36, 328}, {64, 350}), 4, 4);
    sketch_path(lava,
                POLYGON({-26, 332}, {-44, 270}, {-22, 222}, {-62, 160}, {-48, 110}, {-100, 40}), 14,
                0);
    sketch_path(lava, POLYGON({34, 330}, {58, 270}, {100, 226}, {96, 170}, {170, 90}), 9, 0);
    sketch_path(lava, POLYGON({-22, 222}, {18, 170}, {10, 120}, {40, 70}), 6, 0);
}

static void draw_foundry(const Plot *plot)
{
    const Pen pen = pen_shade(plot->pen, 0.85f);
    const Pen fire = pen_light(pen, plot->light->accent, 0.6f);
    sketch_halo(pen_light(pen, plot->light->accent, 0.45f), 0, 220, 460, 300);
    draw_plume(plot, pen_at(pen, -190, 430, 0.6f, 0.6f));
    for (int stack = 0; stack < 3; stack++) {
        const Pen chimney = pen_at(pen, -190 + 72 * (float)stack, 0, 1, 1);
        const float top = 430 - 42 * (float)stack;
        sketch_fan(chimney, POLYGON({-27, 0}, {27, 0}, {15, top}, {-15, top}));
        sketch_box(pen_ink(chimney, plot->lit.colour), -20, top - 22, 40, 10);
        sketch_spike(pen_light(chimney, plot->light->accent, 0.7f), vec2(0, top),
                     vec2(5, top + 34 + 9 * sinf(plot->time * 0.08f + 2 * (float)stack)), 22);
    }
    sketch_box(pen, -330, 0, 660, 190);
    for (int bay = 0; bay < 8; bay++) {
        const float x = -330 + 82.5f * (float)bay;
        sketch_fan(pen, POLYGON({x, 189}, {x + 82.5f, 189}, {x + 82.5f, 226}));
        sketch_ramp(fire, x + 26, 120, 30, 50, colour_fade(fire.colour, 0.3f));
    }
    sketch_fan(pen, POLYGON({90, 190}, {210, 190}, {210, 290}, {176, 340}, {176, 380}, {124, 380},
                            {124, 340}, {90, 290}));
    sketch_path(pen, POLYGON({170, 362}, {250, 362}, {286, 326}, {286, 190}), 18, 18);
    sketch_line(pen, vec2(-30, 200), vec2(130, 350), 12);
    sketch_box(fire, 100, 270, 100, 6);
}

static void draw_falls(const Plot *plot)
{
    static const struct {
        float x, top, width;
    } FALLS[] = {{-10, 392, 64}, {-190, 312, 26}, {190, 342, 20}};
    sketch_halo(pen_light(plot->pen, plot->light->accent, 0.45f), 0, 390, 380, 200);
    sketch_fan(plot->pen,
               POLYGON({0, 0}, {-420, 0}, {-310, 170}, {-286, 330}, {-210, 312}, {-150, 314},
                       {-124, 430}, {-56, 420}, {-40, 392}, {24, 392}, {44, 446}, {130, 432},
                       {160, 342}, {270, 350}, {310, 150}, {430, 0}));
    sketch_fan(plot->lit, POLYGON({-90, 0}, {-50, 0}, {-56, 420}, {-96, 426}));
    sketch_fan(plot->lit, POLYGON({34, 0}, {110, 0}, {76, 440}, {44, 446}));
    for (int i = 0; i < COUNT_OF(FALLS); i++) {
        const Pen pen = pen_at(pen_light(plot->pen, plot->light->accent, 0.75f), FALLS[i].x,
                               FALLS[i].top, FALLS[i].width, -FALLS[i].top);
        sketch_ramp(pen, -0.5f, 0, 1, 1, colour_fade(pen.colour, 0.15f));
        for (int ripple = 0; ripple < (pen.fine ? 6 : 2); ripple++) {
            const float age = fmodf(noise(ripple, i, 1) + plot->time * 0.002f, 1);
            const float x = 0.8f * noise(ripple, i, 2) - 0.4f;
            sketch_spike(pen_light(pen, RGB(0xffd890), 0.5f * (1 - age)), vec2(x, age),
                         vec2(x, age * 0.6f), 0.16f);
        }
    }
    sketch_halo(pen_light(plot->pen, plot->light->accent, 0.6f), -10, 50, 300, 150);
}

static void draw(const Vista *vista)
{
    static DrawPlot *const LANDMARKS[ASPECT_CHOICES] = {draw_volcano, draw_foundry, draw_falls};
    const SkyLayer layers[] = {
        {draw_fangs, 0.05f, 0.05f, 300, 210},
        {LANDMARKS[vista->landmark], 0.08f, 0.14f, 0, 220},
        {draw_columns, 0.18f, 0.28f, 210, 170},
        {draw_fangs, 0.33f, 0.45f, 400, 240},
    };
    draw_cloud_bank(vista, 300, 110, colour_fade(vista->light->horizon, 0.3f));
    draw_streaks(vista, 120, colour_fade(vista->light->near, 0.2f));
    draw_layers(vista, layers, COUNT_OF(layers));
}

const Sky EMBER_SKY = {
    draw,
    /* clang-format off */
    {
        {HEX(0x0e0408), HEX(0x340c14), HEX(0x78201a), HEX(0x68200e),
         HEX(0x38101a), HEX(0x12060c), HEX(0xff7a40), HEX(0xff8a24), HEX(0xffffff), 0},
        {HEX(0x141218), HEX(0x342c34), HEX(0x604844), HEX(0x582418),
         HEX(0x342a32), HEX(0x100c10), HEX(0xd8b0a0), HEX(0xff6a24), HEX(0xe8e8f0), 0},
        {HEX(0x061010), HEX(0x1c2c24), HEX(0x806424), HEX(0x48280c),
         HEX(0x2c2c1c), HEX(0x0c0c08), HEX(0xe8d060), HEX(0xffa020), HEX(0xf8f8d8), 0},
    },
    /* clang-format on */
    {{1, 0.6f, 0.25f, 0.65f}, 210, 3.2f, 7, {0.3f, -0.9f}, 20},
};
