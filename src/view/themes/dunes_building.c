/* Sandstone with a painted frieze, pointed arches, and cactus on the drifted sand. */
#include "view/themes/place.h"

static const Colour GLAZE = HEX(0x2c7c84);
static const Colour CACTUS = HEX(0x56683c);
static const float FRIEZE = 16; /* from one tooth of its pattern to the next */

static void draw_carving(Pen pen, const Palette *palette, float luck)
{
    (void)palette;
    pen = pen_at(pen, 31, 42, 1, 1);
    sketch_box(pen, -16, -16, 32, 32);
    if (luck < 0.33f) {
        sketch_fan(pen_shade(pen, 0.66f), POLYGON({-8, 14}, {-8, -4}, {0, -14}, {8, -4}, {8, 14}));
    } else if (luck < 0.66f) {
        sketch_arc(pen_shade(pen, 0.7f), 10, 3, 0, 1);
    } else {
        sketch_path(pen_shade(pen, 0.6f), POLYGON({-12, -14}, {-2, -4}, {-6, 5}, {8, 16}), 3.5f, 0);
    }
}

static void draw_cactus(Pen pen, const Palette *palette, float luck)
{
    const float size = 0.6f + 0.6f * luck;
    pen = pen_at(pen_ink(pen, colour_mix(CACTUS, palette->rock, 0.2f)), 0, 3,
                 luck < 0.7f ? -size : size, size);
    if (luck < 0.4f) {
        for (int blade = -2; blade <= 2; blade++) {
            sketch_spike(pen, vec2(0, 0), vec2(10 * (float)blade, 4 * absf((float)blade) - 28), 6);
        }
        return;
    }
    sketch_fan(pen, POLYGON({-4, 0}, {-4, -41}, {0, -45}, {4, -41}, {4, 0}));
    sketch_path(pen, POLYGON({0, -14}, {-12, -17}, {-13, -31}), 6, 6);
    sketch_path(pen, POLYGON({0, -22}, {11, -25}, {12, -37}), 6, 5);
}

static void draw_jar(Pen pen, const Palette *palette, float luck)
{
    pen = pen_at(pen_ink(pen, colour_shade(palette->rock, 0.8f)), 0, 0, 1, 0.7f + 0.5f * luck);
    sketch_strip(pen, POLYGON({-5, 0}, {5, 0}, {-10, -14}, {10, -14}, {-4, -21}, {4, -21},
                              {-6, -25}, {6, -25}));
}

static void draw_floor(const Verge *verge)
{
    const Palette *palette = verge->palette;
    if (verge->is_rock) {
        const Colour sand = colour_mix(palette->tile, palette->tile_rim, 0.3f);
        draw_verge_props(verge, 190, draw_cactus);
        draw_verge_band(verge, sand, 0, 6);
        draw_fringe(verge, sand, (Fringe){5, 44, 12, 2, 1});
        return;
    }
    draw_verge_props(verge, 380, draw_jar);
    draw_verge_band(verge, colour_mix(GLAZE, palette->tile, 0.2f), 5, 13);
    draw_verge_band(verge, palette->tile_rim, 0, 5);
    for (int tooth = floor_to_int(verge->from / FRIEZE);
         verge->pen.fine && (float)(tooth + 1) * FRIEZE <= verge->to; tooth++) {
        const float x = ((float)tooth + 0.5f) * FRIEZE;
        sketch_spike(pen_ink(verge->pen, palette->tile), vec2(x, 18), vec2(x, 8), FRIEZE - 2);
    }
}

static void draw_ceiling(const Verge *verge)
{
    if (verge->pen.fine) {
        draw_fringe(verge, colour_fade(verge->palette->tile_rim, 0.16f),
                    (Fringe){0, 90, 110, 0.04f, 0.25f});
    }
}

static void draw_pillar(const TilePatch *patch)
{
    const Rect box = patch->box;
    lay_upright(patch->pen, box, 14, 36);
    sketch_fan(pen_at(patch->pen, box.min.x, box.min.y, 1, 1),
               POLYGON({0, 0}, {64, 0}, {50, 28}, {14, 28}));
    if (patch->pen.fine) {
        lay_upright(pen_shade(patch->pen, 0.8f), box, 23, 4);
        lay_upright(pen_shade(patch->pen, 0.8f), box, 37, 4);
        sketch_box(pen_tint(patch->pen, GLAZE, 0.35f), box.min.x + 12, box.min.y + 28, 40, 8);
    }
}

static void draw_window(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    for (int half = 0; half < 4; half++) {
        const Pen side = pen_at(pen_ink(pen, palette->backdrop), 96 * ceilf((float)half / 2), 0,
                                half & 1 ? -1 : 1, 1);
        sketch_fan(side, pen.fine ? POLYGON({0, 0}, {48, 0}, {26, 12}, {11, 30}, {6, 54}, {0, 54})
                                  : POLYGON({0, 0}, {48, 0}, {0, 46}));
    }
    sketch_box(pen, 89, 50, 14, WINDOW_HEIGHT - 50);
    sketch_box(pen, -6, WINDOW_HEIGHT - 8, WINDOW_WIDTH + 12, 10);
}

static void draw_brazier(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    sketch_spike(pen, vec2(0, 0), vec2(0, 20), 4);
    sketch_spike(pen_ink(pen, colour_mix(palette->lamp, WHITE, 0.3f)), vec2(0, 24), vec2(1, 8), 13);
    sketch_spike(pen_shade(pen, 1.5f), vec2(0, 23), vec2(0, 34), 28);
}

static void draw_hanging(Pen pen, const Palette *palette, float luck)
{
    const Pen cloth =
        pen_ink(pen, colour_mix(palette->backdrop, luck < 0.5f ? GLAZE : RGB(0xb03830), 0.36f));
    sketch_fan(cloth, POLYGON({0, 18}, {-16, 30}, {-16, -28}, {16, -28}, {16, 30}));
    sketch_box(pen, -21, -30, 42, 4);
    sketch_spike(pen_shade(pen, 1.3f), vec2(0, 4), vec2(0, -14), 18);
}

const Building DUNES_BUILDING = {
    .solid = {{64, 32}, {96, 64}, 0.5f, 2.5f, 0.2f},
    .wall = {{96, 64}, {256, 128}, 0.5f, 2.5f, 0.2f},
    .dark_sides = true,
    .marking = draw_carving,
    .floor = draw_floor,
    .ceiling = draw_ceiling,
    .pillar = draw_pillar,
    .window = draw_window,
    .lamp = draw_brazier,
    .ornament = draw_hanging,
};
