/* Red timber huts under snow, with icicles at the eaves and logs and lanterns inside. */
#include "view/themes/place.h"

static const Colour ICE = HEX(0xa8dcf8);
static const Colour SHADED_SNOW = HEX(0xb4d0ec);

static void draw_marking(Pen pen, const Palette *palette, float luck)
{
    const Pen trim = pen_tint(pen, palette->tile_rim, 0.4f);
    if (luck < 0.5f) {
        sketch_box(trim, 15, 22, 34, 32);
        sketch_box(pen_tint(pen, palette->lamp, luck < 0.33f ? 0.6f : 0.1f), 19, 26, 26, 24);
        sketch_box(trim, 30.5f, 26, 3, 24);
        sketch_box(trim, 19, 36.5f, 26, 3);
    } else {
        sketch_line(pen_shade(pen, 0.7f), vec2(6, 18), vec2(58, 58), 7);
        sketch_line(pen_shade(pen, 1.15f), vec2(58, 18), vec2(6, 58), 7);
    }
}

static void draw_sapling(Pen pen, const Palette *palette, float luck)
{
    pen = pen_at(pen, 0, 0, 0.7f + 0.6f * luck, 0.7f + 0.6f * luck);
    for (int tier = 0; tier < 3; tier++) {
        const float y = -11 * (float)tier;
        const float width = 30 - 7 * (float)tier;
        sketch_spike(pen_ink(pen, RGB(0x1c4c58)), vec2(0, y), vec2(0, y - 22), width);
        if (pen.fine || tier == 2) {
            sketch_spike(pen_ink(pen, colour_shade(palette->rim, 0.8f)), vec2(0, y - 11),
                         vec2(0, y - 22), width / 2);
        }
    }
}

static void draw_floor(const Verge *verge)
{
    const Colour snow = verge->palette->tile_rim;
    if (verge->is_rock) {
        draw_verge_props(verge, 210, draw_sapling);
    }
    draw_fringe(verge, SHADED_SNOW, (Fringe){9, 28, 13, 1.9f, 1});
    sketch_ramp(pen_ink(verge->pen, snow), verge->from - 1, -2, verge->to - verge->from + 2, 12,
                SHADED_SNOW);
    if (verge->pen.fine) {
        draw_fringe(verge, snow, (Fringe){-1, 37, -5, 1.4f, 0.8f});
    }
}

static void draw_ceiling(const Verge *verge)
{
    draw_fringe(verge, colour_fade(ICE, 0.6f),
                (Fringe){0, 16, verge->is_rock ? 36 : 22, 0.4f, 0.5f});
}

static void draw_post(const TilePatch *patch)
{
    const Rect box = patch->box;
    lay_upright(patch->pen, box, 22, 20);
    if (patch->pen.fine) {
        sketch_path(pen_at(patch->pen, box.min.x + 32, box.min.y, 1, 1),
                    POLYGON({-30, 3}, {0, 44}, {30, 3}), 9, 9);
        lay_upright(pen_shade(patch->pen, 0.75f), box, 37, 5);
    }
}

static void draw_window(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    draw_window_frame(pen, 9);
    sketch_box(pen, 93, 0, 6, WINDOW_HEIGHT);
    sketch_box(pen, 0, 50, WINDOW_WIDTH, 5);
    for (int pane = 0; pen.fine && pane < 2; pane++) {
        sketch_fan(pen_at(pen_light(pen, palette->tile_rim, 0.3f), 9 + 90 * (float)pane,
                          WINDOW_HEIGHT - 9, 1, -1),
                   POLYGON({40, 0}, {0, 0}, {0, 22}, {16, 9}, {56, 5}, {84, 15}, {84, 0}));
    }
}

static void draw_lantern(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    sketch_spike(pen_shade(pen, 1.4f), vec2(0, 14), vec2(0, -2), 18);
    sketch_box(pen_ink(pen, colour_mix(palette->lamp, WHITE, 0.35f)), -6, 14, 12, 14);
}

/* Crossed skis, or a shelf of tins. */
static void draw_ornament(Pen pen, const Palette *palette, float luck)
{
    if (luck < 0.5f) {
        sketch_path(pen_tint(pen, ICE, 0.15f), POLYGON({-18, 28}, {14, -22}, {22, -27}), 6, 4);
        sketch_path(pen_tint(pen, ICE, 0.2f), POLYGON({18, 28}, {-14, -22}, {-22, -27}), 6, 4);
        return;
    }
    sketch_box(pen, -26, 10, 52, 4);
    for (int tin = 0; tin < 3; tin++) {
        sketch_box(pen_tint(pen, tin & 1 ? ICE : palette->lamp, 0.15f), 15 * (float)tin - 21, 10,
                   11, tin & 1 ? -18 : -12);
    }
}

const Building GLACIER_BUILDING = {
    .solid = {{16, 256}, {42.7f, 512}, 0, 2.5f, 0.36f},
    .wall = {{384, 32}, {1024, 64}, 0.5f, 3, 0.24f},
    .marking = draw_marking,
    .floor = draw_floor,
    .ceiling = draw_ceiling,
    .pillar = draw_post,
    .window = draw_window,
    .lamp = draw_lantern,
    .ornament = draw_ornament,
};
