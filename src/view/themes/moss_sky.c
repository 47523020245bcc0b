/* Moss: the floor of a forest of giants. */
#include "view/gfx/noise.h"
#include "view/themes/place.h"

static const float CANOPY_CELL = 210;
static const float SHAFT_CELL = 400;
static const float TREE_HEIGHT = 1500; /* past the top of any view */

static void draw_trunk(const Plot *plot)
{
    const float half = plot->width * (0.06f + 0.06f * plot_luck(plot, 1));
    const float lean = 5 * plot_luck(plot, 2) - 2.5f;
    const Pen pen = pen_at(plot->pen, 0, 0, plot_luck(plot, 3) < 0.5f ? -half : half, 1);
    const float fork = 330 + 220 * plot_luck(plot, 4);
    sketch_strip(pen, POLYGON({-3, 0}, {3, 0}, {-1.2f, 90}, {1.3f, 110}, {lean - 0.6f, TREE_HEIGHT},
                              {lean + 0.6f, TREE_HEIGHT}));
    const Pen bough = pen_at(pen, lean * fork / TREE_HEIGHT, fork, 1 / half, 1);
    sketch_path(bough, POLYGON({0, 0}, {2.6f * half, 80}, {4 * half + 30, 290}), 0.9f * half, 0);
    if (pen.fine) {
        sketch_fan(pen_ink(pen, plot->lit.colour),
                   POLYGON({-0.6f, 110}, {-1.6f, 0}, {-3, 0}, {-1.2f, 90},
                           {lean - 0.6f, TREE_HEIGHT}, {lean - 0.35f, TREE_HEIGHT}));
    }
}

static void draw_fern(const Plot *plot)
{
    const int fronds = plot->pen.fine ? 7 : 3;
    const float size = plot->height * (0.6f + 0.4f * plot_luck(plot, 1));
    for (int frond = 0; frond < fronds; frond++) {
        const float angle = 1.9f * (share(frond, fronds - 1) - 0.5f) +
                            0.03f * sinf(plot->time * 0.015f + (float)(frond + plot->index));
        const Pen pen = pen_at(pen_turned(frond & 1 ? plot->lit : plot->pen, angle), 0, 0,
                               angle > 0 ? -size : size, size);
        if (pen.fine) {
            sketch_strip(pen, POLYGON({0, 0}, {-0.07f, 0.4f}, {0.06f, 0.4f}, {-0.02f, 0.72f},
                                      {0.12f, 0.68f}, {0.2f, 1}));
        } else {
            sketch_fan(pen, POLYGON({0, 0}, {-0.08f, 0.6f}, {0.2f, 1}, {0.12f, 0.55f}));
        }
    }
}

/* It is 300 tall. */
static void draw_mushroom(Pen pen, Colour glow)
{
    const Pen cap = pen_tint(pen, glow, 0.34f);
    sketch_halo(pen_light(pen, glow, 0.34f), 10, 220, 250, 210);
    sketch_path(pen_tint(pen, glow, 0.22f), POLYGON({0, 0}, {-12, 90}, {-6, 170}, {10, 240}), 54,
                26);
    sketch_dome(pen_tint(pen, glow, 0.6f), 10, 236, 128, -20);
    sketch_dome(cap, 10, 234, 140, 78);
    for (int spot = 0; spot < (pen.fine ? 7 : 2); spot++) {
        const float across = pen.fine ? share(spot, 6) - 0.5f : 0.5f * (float)spot - 0.3f;
        const float size = 8 + 7 * noise(spot, 0, 1);
        sketch_oval(pen_tint(pen, glow, 0.7f), 10 + 200 * across,
                    (spot & 1 ? 288 : 262) - 60 * across * across, size, 0.6f * size);
    }
}

static void draw_mushrooms(const Plot *plot)
{
    draw_mushroom(pen_at(plot->pen, 0, 0, 1.4f, 1.4f), plot->light->accent);
    draw_mushroom(pen_at(plot->pen, -290, 0, -0.8f, 0.85f), RGB(0xb078f0));
    if (plot->pen.fine) {
        draw_mushroom(pen_at(plot->pen, 240, 0, 0.6f, 0.7f), plot->light->accent);
    }
}

static void draw_temple(const Plot *plot)
{
    const Pen stone = pen_tint(plot->pen, RGB(0x8c98a0), 0.3f);
    sketch_halo(pen_light(stone, plot->light->shine, 0.5f), 0, 330, 520, 400);
    for (int step = 0; step < 6; step++) {
        const float half = 340 - 48 * (float)step;
        const float y = 58 * (float)step;
        sketch_fan(stone, POLYGON({-half, y}, {half, y}, {half - 14, y + 58}, {14 - half, y + 58}));
        sketch_box(pen_shade(stone, 0.75f), 12 - half, y + 42, 2 * half - 24, 8);
        for (int creeper = 0; stone.fine && creeper < 8; creeper++) {
            const float x = (half - 24) * (2 * noise(step, creeper, 1) - 1);
            sketch_spike(pen_tint(stone, RGB(0x3c8838), 0.45f), vec2(x, y + 58),
                         vec2(x, y + 40 - 40 * noise(step, creeper, 2)), 20);
        }
    }
    sketch_fan(pen_shade(stone, 1.15f), POLYGON({-78, 0}, {78, 0}, {32, 348}, {-32, 348}));
    for (int stair = 5; stone.fine && stair < 24; stair++) {
        const float y = 14.5f * (float)stair;
        sketch_box(stone, y * 0.13f - 70, y, 140 - 0.26f * y, 4);
    }
    sketch_box(stone, -62, 348, 124, 70);
    sketch_fan(pen_shade(stone, 0.85f), POLYGON({-80, 414}, {80, 414}, {44, 448}, {-44, 448}));
    sketch_box(pen_light(stone, plot->light->accent, 0.4f), -18, 348, 36, 50);
    sketch_halo(pen_light(stone, plot->light->accent, 0.5f), 0, 374, 110, 110);
}

/* Hollow, and hung with lanterns. */
static void draw_great_tree(const Plot *plot)
{
    const Pen pen = pen_shade(plot->pen, 0.8f);
    sketch_halo(pen_light(pen, plot->light->shine, 0.4f), 0, 330, 520, 420);
    sketch_strip(pen, POLYGON({-330, 0}, {330, 0}, {-160, 90}, {170, 100}, {-104, 210}, {110, 220},
                              {-110, 380}, {96, 390}, {-60, 520}, {70, 520}, {-70, TREE_HEIGHT},
                              {30, TREE_HEIGHT}));
    sketch_path(pen, POLYGON({-60, 330}, {-190, 440}, {-350, 480}, {-520, 600}), 100, 16);
    sketch_path(pen, POLYGON({50, 350}, {190, 470}, {340, 500}, {480, 640}), 90, 16);
    sketch_path(plot->lit, POLYGON({-220, 20}, {-110, 120}, {-70, 240}, {-78, 380}, {-30, 560}), 26,
                0);
    sketch_path(plot->lit, POLYGON({150, 20}, {84, 150}, {56, 300}, {20, 420}), 18, 0);
    sketch_dome(pen_light(pen, plot->light->accent, 0.35f), 0, 150, 36, 100);
    sketch_halo(pen_light(pen, plot->light->accent, 0.4f), 0, 190, 120, 140);
    for (int lantern = 0; lantern < 4; lantern++) {
        const float x = (lantern & 1 ? 1.0f : -1.0f) * (lantern < 2 ? 210.0f : 335.0f);
        const float y = 310 + 80 * noise(lantern, 0, 2);
        sketch_box(pen, x - 1.5f, y, 3, 470 - y);
        sketch_fan(pen_light(pen, plot->light->accent, 0.55f),
                   POLYGON({x - 10, y}, {x, y + 12}, {x + 10, y + 1}, {x + 1, y - 18}));
        if (pen.fine) {
            sketch_halo(pen_light(pen, plot->light->accent, 0.35f), x, y, 56, 56);
        }
    }
}

static void draw_shafts(const Vista *vista)
{
    const float shift = -0.12f * vista->eye.x;
    const int first = floor_to_int((vista->area.min.x - shift) / SHAFT_CELL) - 1;
    for (int shaft = first; (float)(shaft - 1) * SHAFT_CELL + shift < vista->area.max.x; shaft++) {
        const Vec2 top = {shift + ((float)shaft + 0.6f * noise(shaft, 0, 1)) * SHAFT_CELL,
                          vista->area.min.y - 40};
        const Pen pen = pen_light(vista->pen, vista->light->shine,
                                  0.17f + 0.05f * sinf(vista->time * 0.008f + (float)shaft));
        sketch_beam(pen, top, vec2_add(top, vec2(-260, 700)), 40 + 40 * noise(shaft, 0, 2), 160);
        if (pen.fine) {
            sketch_beam(pen, vec2(top.x + 20, top.y), vec2_add(top, vec2(-190, 600)), 14, 50);
        }
    }
}

static void draw_canopy(const Vista *vista)
{
    const float shift = -0.2f * vista->eye.x;
    const int first = floor_to_int((vista->area.min.x - shift) / CANOPY_CELL) - 1;
    const Pen leaves = pen_ink(vista->pen, colour_mix(vista->light->near, vista->light->far, 0.4f));
    for (int bough = first; (float)(bough - 1) * CANOPY_CELL + shift < vista->area.max.x; bough++) {
        const Pen pen =
            pen_at(leaves, shift + (float)bough * CANOPY_CELL, vista->area.min.y - 2, 1, 1);
        const float depth = 40 + 60 * noise(bough, 1, 1);
        const float sway = 8 * sinf(vista->time * 0.012f + (float)bough);
        sketch_fan(pen, POLYGON({0, 0}, {-150, 0}, {-104, 0.7f * depth}, {-56, 0.66f * depth},
                                {-10, depth}, {76, 0.8f * depth}, {150, 0}));
        sketch_spike(pen, vec2(30, 0), vec2(30 + sway, 3.2f * depth), 7);
        for (int leaf = 4; pen.fine && leaf < 14; leaf++) {
            const Vec2 at = {30 + sway * share(leaf, 14), 3.2f * depth * share(leaf, 14)};
            sketch_spike(pen, at, vec2_add(at, vec2(leaf & 1 ? 18 : -18, 13)), 11);
        }
    }
}

static void draw(const Vista *vista)
{
    static DrawPlot *const LANDMARKS[ASPECT_CHOICES] = {draw_mushrooms, draw_temple,
                                                        draw_great_tree};
    const SkyLayer layers[] = {
        {draw_trunk, 0.05f, 0.06f, 220, 420},
        {draw_trunk, 0.11f, 0.22f, 380, 300},
        {LANDMARKS[vista->landmark], 0.14f, 0.24f, 0, 240},
        {draw_fern, 0.3f, 0.45f, 230, 200},
    };
    draw_layers(vista, layers, COUNT_OF(layers));
    draw_shafts(vista);
    draw_canopy(vista);
}

const Sky MOSS_SKY = {
    draw,
    /* clang-format off */
    {
        {HEX(0x20502c), HEX(0x265c3a), HEX(0x1c5042), HEX(0x061a20),
         HEX(0x103a30), HEX(0x051816), HEX(0xd8f8a0), HEX(0x58f0d0), HEX(0xffffff), 0},
        {HEX(0x284444), HEX(0x466a64), HEX(0x5c8078), HEX(0x203c3c),
         HEX(0x3a5c58), HEX(0x10282a), HEX(0xe8f8e8), HEX(0xf0d890), HEX(0xe8f4f4), 0},
        {HEX(0x030c18), HEX(0x082438), HEX(0x124c58), HEX(0x061824),
         HEX(0x0a3040), HEX(0x020a12), HEX(0x80c8f0), HEX(0xb078ff), HEX(0xb0c8e8), 0},
    },
    /* clang-format on */
    {{0.84f, 1, 0.54f, 0.55f}, 230, 4.4f, 0, {0.15f, -0.15f}, 26},
};
