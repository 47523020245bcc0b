/* Carved ruins with glowing runes, under grass and vines. */
#include "view/themes/place.h"

static const Colour TURF = HEX(0x5c9c38);
static const Colour VINE = HEX(0x3c8838);

static void draw_rune(Pen pen, const Palette *palette, float luck)
{
    pen = pen_at(pen, 31, 36, 1, 1);
    sketch_box(pen_shade(pen, 0.72f), -19, -19, 38, 38);
    pen = pen_tint(pen, palette->lamp, 0.55f);
    if (luck < 0.33f) {
        sketch_path(
            pen, POLYGON({-12, 13}, {-12, -12}, {12, -12}, {12, 10}, {-3, 10}, {-3, -3}, {5, -3}),
            4, 4);
    } else if (luck < 0.66f) {
        sketch_path(pen, POLYGON({-14, 0}, {0, -10}, {14, 0}, {0, 10}, {-14, 0}), 3.5f, 3.5f);
        sketch_box(pen, -3, -3, 6, 6);
    } else {
        sketch_path(pen, POLYGON({-12, -12}, {0, 0}, {12, -12}), 3.5f, 3.5f);
        sketch_box(pen, -1.5f, -13, 3, 27);
    }
}

/* A toadstool or a fern. */
static void draw_plant(Pen pen, const Palette *palette, float luck)
{
    if (luck < 0.4f) {
        sketch_spike(pen_ink(pen, colour_shade(palette->tile, 1.4f)), vec2(0, 2), vec2(1, -22), 6);
        sketch_dome(pen_ink(pen, luck < 0.2f ? RGB(0x38a898) : RGB(0x8860b8)), 1, -13, 12, -9);
        return;
    }
    for (int frond = -2; frond <= 2; frond++) {
        sketch_spike(pen_ink(pen, colour_shade(VINE, frond & 1 ? 1.2f : 0.9f)), vec2(0, 2),
                     vec2(11 * (float)frond * luck, (6 * absf((float)frond) - 32) * luck), 7);
    }
}

static void draw_floor(const Verge *verge)
{
    draw_verge_props(verge, 150, draw_plant);
    draw_fringe(verge, TURF, (Fringe){7, 19, 18, 1.5f, 0.9f});
    sketch_ramp(pen_ink(verge->pen, verge->palette->tile_rim), verge->from, -1,
                verge->to - verge->from, 9, TURF);
    if (verge->pen.fine) {
        draw_fringe(verge, colour_mix(TURF, verge->palette->tile_rim, 0.5f),
                    (Fringe){0, 9, -11, 0.34f, 0.6f});
    }
}

static void draw_vine(Pen pen, const Palette *palette, float luck)
{
    (void)palette;
    const float length = 40 + 80 * luck;
    const float gap = pen.fine ? 11 : 26;
    pen = pen_ink(pen, colour_shade(VINE, 0.7f + 0.3f * luck));
    sketch_spike(pen, vec2(0, -2), vec2(0, length), 4.5f);
    for (int leaf = 1; gap * (float)leaf < length; leaf++) {
        const float y = gap * (float)leaf;
        sketch_spike(pen, vec2(0, y - 4), vec2(leaf & 1 ? 12 : -12, y + 4), 8);
    }
}

static void draw_ceiling(const Verge *verge)
{
    draw_verge_props(verge, 80, draw_vine);
    if (verge->pen.fine) {
        draw_fringe(verge, colour_shade(VINE, 0.7f), (Fringe){-1, 17, 12, 1, 0.5f});
    }
}

static void draw_column(const TilePatch *patch)
{
    const Rect box = patch->box;
    lay_upright(patch->pen, box, 12, 40);
    if (!patch->pen.fine) {
        return;
    }
    lay_upright(pen_shade(patch->pen, 0.8f), box, 40, 12);
    for (int row = tile_index(box.min.y); row < tile_index(box.max.y); row++) {
        const Pen pen = pen_at(patch->pen, box.min.x, (float)(row * TILE_SIZE), 1, 1);
        sketch_box(pen_shade(pen, 0.65f), 12, 0, 40, 3);
        sketch_path(pen_tint(pen, VINE, 0.25f), POLYGON({10, 10}, {30, 34}, {54, 44}), 6, 5);
    }
}

/* A place where the wall has fallen. */
static void draw_breach(Pen pen, const Palette *palette, float luck)
{
    const Pen wall = pen_at(pen_ink(pen, palette->backdrop), luck < 0.5f ? WINDOW_WIDTH : 0, 0,
                            luck < 0.5f ? -1 : 1, 1);
    sketch_box(wall, 0, 0, 52, 24);
    sketch_box(wall, 0, 24, 20, 30);
    sketch_box(wall, 150, 0, 42, 32);
    sketch_box(wall, 128, 100, 64, 28);
    if (pen.fine) {
        sketch_box(wall, 170, 74, 22, 26);
        sketch_box(wall, 0, 108, 34, 20);
        draw_vine(pen_at(wall, 76, 0, 1, 0.7f), palette, luck);
    }
}

static void draw_glow_stone(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    sketch_spike(pen_ink(pen, colour_shade(palette->lamp, 0.7f)), vec2(5, 0), vec2(11, 13), 10);
    sketch_spike(pen_ink(pen, palette->lamp), vec2(-2, 0), vec2(-3, 22), 13);
}

static void draw_mask(Pen pen, const Palette *palette, float luck)
{
    sketch_fan(pen, POLYGON({-26, -28}, {26, -28}, {22, 18}, {10, 30}, {-10, 30}, {-22, 18}));
    for (int eye = -1; eye <= 1; eye += 2) {
        sketch_box(pen_tint(pen, palette->lamp, 0.35f * luck), 11 * (float)eye - 6, -12, 12, 6);
    }
    sketch_spike(pen_shade(pen, 0.7f), vec2(0, 7), vec2(0, -12), 10);
    sketch_box(pen_shade(pen, 0.55f), -11, 13, 22, 5);
}

const Building MOSS_BUILDING = {
    .solid = {{85.4f, 64}, {85.4f, 64}, 0.4f, 4, 0.36f},
    .wall = {{96, 64}, {192, 128}, 0.5f, 2.5f, 0.5f},
    .marking = draw_rune,
    .floor = draw_floor,
    .ceiling = draw_ceiling,
    .pillar = draw_column,
    .window = draw_breach,
    .lamp = draw_glow_stone,
    .ornament = draw_mask,
};
