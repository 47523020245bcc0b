/* Dunes: mesas and sand under two suns. */
#include "view/themes/place.h"

static void draw_mesa(const Plot *plot)
{
    const float width = plot->width * (0.14f + 0.3f * plot_luck(plot, 1));
    const float height = plot->height * (0.55f + 0.45f * plot_luck(plot, 2));
    const Pen pen = pen_at(plot->pen, 0, 0, width, height);
    const float skirt = 1 + 110 / width;
    const float fold = 0.6f * plot_luck(plot, 3) - 0.5f;
    sketch_fan(pen_ink(pen, plot->lit.colour),
               POLYGON({fold, 0.5f}, {fold + 0.1f, 1}, {-0.72f, 1}, {-0.92f, 0.52f}, {-skirt, 0},
                       {fold - 0.3f, 0}));
    sketch_fan(pen, POLYGON({fold, 0.5f}, {fold - 0.3f, 0}, {skirt, 0}, {0.92f, 0.48f},
                            {0.76f, 0.96f}, {fold + 0.1f, 1}));
    if (pen.fine) {
        const Pen stratum = pen_shade(pen, 0.93f);
        sketch_spike(stratum, vec2(0.79f, 0.84f), vec2(-0.76f, 0.87f), 0.05f);
        sketch_spike(stratum, vec2(-0.84f, 0.69f), vec2(0.84f, 0.66f), 0.04f);
        sketch_fan(pen, POLYGON({1.05f, 0.2f}, {1.05f + 30 / width, 0.2f},
                                {1.05f + 20 / width, 0.76f}, {1.05f + 8 / width, 0.8f}));
    }
}

/* Its crest winds down from the top, between the sunny slope and the steep one. */
static void draw_dune(const Plot *plot)
{
    Pen pen =
        pen_at(plot->pen, 0, 0, plot->width, plot->height * (0.6f + 0.4f * plot_luck(plot, 1)));
    const Pen sunny = pen_ink(
        pen, colour_mix(plot->light->horizon, plot->pen.colour, 0.25f + 0.1f * (float)plot->layer));
    pen.fog *= 0.6f;
    pen = pen_tint(pen, sunny.colour, 0.25f);
    if (!pen.fine) {
        sketch_fan(sunny, POLYGON({0.3f, 0}, {-1.1f, 0}, {-0.35f, 0.8f}, {0, 1}, {0.3f, 0.5f}));
        sketch_fan(pen, POLYGON({0.14f, 0.6f}, {-0.1f, 0}, {0.95f, 0}, {0.36f, 0.55f}, {0, 1}));
        return;
    }
    sketch_fan(sunny, POLYGON({0.3f, 0}, {-1.1f, 0}, {-0.8f, 0.26f}, {-0.55f, 0.58f},
                              {-0.35f, 0.81f}, {-0.16f, 0.95f}, {0, 1}, {0.3f, 0.5f}));
    sketch_strip(pen, POLYGON({0, 1}, {0.1f, 0.86f}, {0.17f, 0.85f}, {0.13f, 0.7f}, {0.3f, 0.64f},
                              {0.08f, 0.52f}, {0.46f, 0.42f}, {-0.04f, 0.34f}, {0.66f, 0.2f},
                              {-0.1f, 0.17f}, {0.95f, 0}, {-0.04f, 0}));
}

static void draw_arch(const Plot *plot)
{
    const Pen pen = pen_at(pen_tint(plot->pen, plot->light->horizon, 0.2f), 0, 0, 1.1f, 1.1f);
    sketch_strip(pen,
                 POLYGON({-330, 0}, {-130, 0}, {-250, 130}, {-142, 130}, {-226, 290}, {-118, 236},
                         {-150, 384}, {-56, 306}, {-10, 404}, {24, 326}, {128, 376}, {100, 286},
                         {206, 280}, {140, 190}, {224, 130}, {134, 100}, {320, 0}, {110, 0}));
    const Pen lit = pen_tint(pen, plot->light->shine, 0.17f);
    sketch_strip(lit,
                 POLYGON({-330, 0}, {-220, 0}, {-250, 130}, {-190, 150}, {-226, 290}, {-170, 276},
                         {-150, 384}, {-104, 348}, {-10, 404}, {0, 376}, {128, 376}));
    sketch_strip(lit, POLYGON({100, 286}, {140, 190}, {166, 210}, {134, 100}, {170, 110}, {110, 0},
                              {190, 0}));
    for (int stratum = 0; pen.fine && stratum < 4; stratum++) {
        const float y = 140 + 36 * (float)stratum;
        sketch_spike(pen_shade(pen, 0.94f), vec2(5.5f * (float)stratum - 246, y),
                     vec2(-140, y - 12), 8);
        sketch_spike(pen_shade(pen, 0.92f), vec2(221 - 4.5f * (float)stratum, y), vec2(146, y - 6),
                     8);
    }
    sketch_fan(pen, POLYGON({330, 0}, {420, 0}, {392, 170}, {404, 216}, {372, 240}, {346, 210},
                            {358, 168}));
}

static void draw_pyramids(const Plot *plot)
{
    static const Vec2 PYRAMIDS[] = {{300, 230}, {-290, 190}, {0, 400}};
    for (int i = 0; i < COUNT_OF(PYRAMIDS); i++) {
        const Pen pen = pen_at(plot->pen, PYRAMIDS[i].x, 0, PYRAMIDS[i].y, PYRAMIDS[i].y);
        sketch_fan(pen_tint(pen, plot->light->shine, 0.32f), POLYGON({0, 1}, {-1, 0}, {0.3f, 0}));
        sketch_fan(pen_shade(pen, 0.9f), POLYGON({0, 1}, {0.3f, 0}, {0.95f, 0}));
        for (int course = 2; pen.fine && course < 9; course++) {
            const float y = 0.1f * (float)course;
            sketch_spike(pen, vec2(0.3f * (1 - y), y), vec2(y - 1, y), 0.012f);
        }
    }
    sketch_halo(pen_light(plot->pen, plot->light->accent, 0.5f), 0, 380, 110, 110);
    sketch_fan(pen_light(plot->pen, plot->light->accent, 0.7f),
               POLYGON({0, 400}, {-44, 356}, {13, 356}, {42, 356}));
}

/* The bones of something enormous. */
static void draw_ribs(const Plot *plot)
{
    const Pen bone = pen_tint(plot->pen, plot->light->shine, 0.55f);
    for (int rib = 0; rib < 6; rib++) {
        const float size = 1.15f - 0.035f * (float)((rib - 1) * (rib - 1)) * 0.8f;
        const Pen pen = pen_at(bone, 76 * (float)rib - 110, 0, size, size);
        if (pen.fine) {
            sketch_path(pen_tint(pen, plot->pen.colour, 0.7f),
                        POLYGON({0, 320}, {52, 270}, {76, 170}, {60, 20}), 18, 6);
        }
        sketch_path(pen, POLYGON({4, 326}, {-44, 292}, {-76, 220}, {-82, 130}, {-52, 10}), 28, 6);
        sketch_spike(pen, vec2(0, 320), vec2(20, 384), 26);
    }
    sketch_path(bone,
                POLYGON({-250, 250}, {-180, 326}, {-110, 362}, {-34, 372}, {42, 362}, {118, 334},
                        {194, 290}, {270, 226}, {370, 110}, {480, 40}),
                32, 12);
    const Pen skull = pen_turned(pen_at(bone, -250, 240, 1, 1), 0.5f);
    sketch_fan(skull, POLYGON({-40, 0}, {24, -26}, {26, 34}, {-26, 62}, {-90, 46}, {-196, 8},
                              {-204, -22}, {-80, -30}));
    sketch_path(skull, POLYGON({10, -20}, {-50, -76}, {-180, -92}), 34, 12);
    sketch_fan(pen_ink(skull, plot->pen.colour),
               POLYGON({-80, 16}, {-44, 38}, {-22, 18}, {-44, 0}));
    for (int tooth = 0; tooth < 4; tooth++) {
        const float x = -188 + 27 * (float)tooth;
        sketch_spike(skull, vec2(x, -20), vec2(x + 4, -58), 16);
    }
}

static void draw(const Vista *vista)
{
    static DrawPlot *const LANDMARKS[ASPECT_CHOICES] = {draw_arch, draw_pyramids, draw_ribs};
    const SkyLayer layers[] = {
        {draw_mesa, 0.05f, 0.03f, 330, 170}, {LANDMARKS[vista->landmark], 0.08f, 0.13f, 0, 330},
        {draw_dune, 0.14f, 0.2f, 340, 110},  {draw_dune, 0.22f, 0.32f, 420, 135},
        {draw_dune, 0.34f, 0.47f, 560, 170},
    };
    const Light *light = vista->light;
    const bool setting = light == &DUNES_SKY.lights[1];
    const Pen pen = sky_pen(vista, vista->landmark == 1 ? 0.45f : -0.45f);
    draw_stars(vista, vista->horizon - 250);
    draw_sun(pen, light, 0, setting ? 130 : 300, setting ? 96 : 54);
    sketch_oval(pen_light(pen, light->shine, 0.6f), 130, setting ? 270 : 370, 17, 17);
    draw_streaks(vista, 150, colour_fade(light->shine, 0.14f));
    draw_layers(vista, layers, COUNT_OF(layers));
}

const Sky DUNES_SKY = {
    draw,
    /* clang-format off */
    {
        {HEX(0x1c5078), HEX(0x4c848c), HEX(0xc49c74), HEX(0x744038),
         HEX(0xa06c64), HEX(0x542c2c), HEX(0xfff0c8), HEX(0xffe0a0), HEX(0xffffff), 0},
        {HEX(0x241848), HEX(0x743458), HEX(0xc87048), HEX(0x4c2430),
         HEX(0x783c4c), HEX(0x301420), HEX(0xffd090), HEX(0xffc060), HEX(0xf0d0d0), 0.15f},
        {HEX(0x050824), HEX(0x14204c), HEX(0x48507c), HEX(0x1e1c3c),
         HEX(0x2c3058), HEX(0x14122a), HEX(0xc8d8ff), HEX(0x80e8ff), HEX(0x9890c8), 1},
    },
    /* clang-format on */
    {{1, 0.9f, 0.72f, 0.3f}, 230, 2.4f, 9, {4.5f, 0.35f}, 12},
};
