/* A foundry: rusted plate with warning stripes, girders, chains and furnace doors. */
#include "view/gfx/noise.h"
#include "view/themes/place.h"

static const Colour RUST = HEX(0xa04c20);
static const Colour WARNING = HEX(0xd89c28);
static const Colour SOOT = HEX(0x20140f);
static const float STRIPE = 32;

static void draw_rivets_and_rust(const TilePatch *patch)
{
    const Rect box = patch->box;
    for (int row = tile_index(box.min.y); patch->pen.fine && row < tile_index(box.max.y); row++) {
        for (int column = tile_index(box.min.x); column < tile_index(box.max.x); column++) {
            const Pen pen =
                pen_at(patch->pen, (float)(column * TILE_SIZE), (float)(row * TILE_SIZE), 1, 1);
            const float luck = noise(column, row, 5);
            sketch_spike(pen_light(pen, RUST, 0.4f), vec2(14 + 34 * luck, 3),
                         vec2(14 + 34 * luck, 26 + 34 * noise(column, row, 6)), 20);
            for (int rivet = 0; rivet < 2; rivet++) {
                sketch_box(pen_shade(pen, 1.5f), 12 + 32 * (float)rivet, 51, 4, 4);
            }
        }
    }
}

static void draw_marking(Pen pen, const Palette *palette, float luck)
{
    if (luck < 0.33f) {
        sketch_box(pen_ink(pen, SOOT), 12, 18, 38, 26);
        for (int slot = 0; slot < 4; slot++) {
            sketch_ramp(pen_shade(pen, 0.6f), 15 + 9 * (float)slot, 21, 5, 20, palette->lamp);
        }
    } else {
        sketch_line(pen_shade(pen, 0.66f), vec2(8, 14), vec2(54, 48), 6);
        sketch_line(pen_shade(pen, luck < 0.66f ? 0.66f : 1.2f), vec2(54, 14), vec2(8, 48), 6);
    }
}

/* It runs down into the rock. */
static void draw_crack(Pen pen, const Palette *palette, float luck)
{
    pen = pen_at(pen_light(pen, palette->lamp, 0.75f), 0, 0, luck < 0.5f ? -1 : 1,
                 0.6f + 0.5f * luck);
    sketch_path(pen, POLYGON({0, 1}, {5, 13}, {-3, 24}, {4, 42}), 5, 0);
    sketch_spike(pen, vec2(4, 13), vec2(15, 26), 3);
}

static void draw_floor(const Verge *verge)
{
    if (verge->is_rock) {
        draw_verge_props(verge, 110, draw_crack);
        return;
    }
    const Pen pen = pen_ink(verge->pen, WARNING);
    draw_verge_band(verge, SOOT, 2, 10);
    for (int stripe = floor_to_int(verge->from / STRIPE); (float)(stripe + 1) * STRIPE <= verge->to;
         stripe++) {
        const float x = (float)stripe * STRIPE + 3;
        sketch_fan(pen, pen.fine ? POLYGON({x, 12}, {x + 10, 2}, {x + 26, 2}, {x + 16, 12})
                                 : POLYGON({x, 12}, {x + 6, 2}, {x + 28, 2}));
    }
    draw_verge_band(verge, verge->palette->tile_rim, 0, 3);
}

static void draw_chain(Pen pen, const Palette *palette, float luck)
{
    const int links = 3 + (int)(4 * luck);
    pen = pen_ink(pen, colour_shade(palette->tile, 0.8f));
    for (int link = 0; link < links; link++) {
        sketch_box(pen, link & 1 ? -1.5f : -3.5f, 9 * (float)link, link & 1 ? 3 : 7, 9);
    }
    sketch_path(pen_at(pen, 0, 9 * (float)links, 1, 1), POLYGON({0, 0}, {6, 9}, {0, 16}, {-7, 9}),
                5, 0);
}

static void draw_ceiling(const Verge *verge)
{
    if (verge->is_rock) {
        draw_fringe(verge, colour_fade(verge->palette->lamp, 0.55f),
                    (Fringe){0, 40, 30, 0.1f, 0.3f});
    } else if (verge->pen.fine) {
        draw_verge_props(verge, 260, draw_chain);
    }
}

static void draw_girder(const TilePatch *patch)
{
    const Rect box = patch->box;
    lay_upright(patch->pen, box, 12, 6);
    lay_upright(patch->pen, box, 46, 6);
    for (int row = tile_index(box.min.y); row < tile_index(box.max.y); row++) {
        const Pen pen = pen_at(patch->pen, box.min.x, (float)(row * TILE_SIZE), 1, 1);
        if (pen.fine) {
            sketch_path(pen, POLYGON({15, 0}, {49, 32}, {15, 64}), 6, 6);
        } else {
            sketch_spike(pen, vec2(row & 1 ? 15 : 49, 0), vec2(row & 1 ? 49 : 15, 64), 8);
        }
    }
}

static void draw_window(Pen pen, const Palette *palette, float luck)
{
    (void)palette, (void)luck;
    draw_window_frame(pen, 8);
    draw_window_corners(pen, vec2(40, 30));
    sketch_line(pen, vec2(4, 4), vec2(WINDOW_WIDTH - 4, WINDOW_HEIGHT - 4), 5);
    sketch_line(pen, vec2(WINDOW_WIDTH - 4, 4), vec2(4, WINDOW_HEIGHT - 4), 5);
}

static void draw_lamp(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    sketch_spike(pen_shade(pen, 1.6f), vec2(0, 14), vec2(0, -3), 38);
    sketch_spike(pen_ink(pen, colour_mix(palette->lamp, WHITE, 0.5f)), vec2(0, 14), vec2(0, 22),
                 24);
}

/* A furnace door, or a valve on a pipe. */
static void draw_ornament(Pen pen, const Palette *palette, float luck)
{
    if (luck < 0.5f) {
        sketch_fan(pen, polygon_chamfered((Rect){{-26, -22}, {26, 22}}, 8));
        for (int slot = 0; slot < 4; slot++) {
            sketch_ramp(pen_shade(pen, 0.6f), 10 * (float)slot - 18, -13, 6, 26,
                        colour_shade(palette->lamp, 0.65f));
        }
    } else {
        sketch_box(pen, -32, -6, 64, 12);
        sketch_arc(pen_tint(pen, RUST, 0.35f), 14, 4, 0, 1);
        sketch_box(pen_tint(pen, RUST, 0.35f), -2, -14, 4, 28);
    }
}

const Building EMBER_BUILDING = {
    .solid = {{128, 64}, {128, 64}, 0.5f, 3, 0.34f},
    .wall = {{42.7f, 256}, {192, 512}, 0, 2.5f, 0.34f},
    .face = draw_rivets_and_rust,
    .marking = draw_marking,
    .floor = draw_floor,
    .ceiling = draw_ceiling,
    .pillar = draw_girder,
    .window = draw_window,
    .lamp = draw_lamp,
    .ornament = draw_ornament,
};
