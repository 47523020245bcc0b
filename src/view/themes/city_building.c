/* Tower blocks with lit windows, edged in neon. */
#include "view/gfx/noise.h"
#include "view/themes/place.h"

static const Colour PINK_NEON = HEX(0xe058b0);
static const float LIT_SHARE = 0.3f;

/* Each floor has a ribbon of glass. A large view shows its mullions. */
static void draw_windows(const TilePatch *patch)
{
    const Rect box = patch->box;
    lay_bands(pen_shade(patch->pen, 0.5f), box, 22, 24);
    for (int row = tile_index(box.min.y); row < tile_index(box.max.y); row++) {
        for (int column = tile_index(box.min.x); column < tile_index(box.max.x); column++) {
            const Pen pen =
                pen_at(patch->pen, (float)(column * TILE_SIZE), (float)(row * TILE_SIZE), 1, 1);
            const float luck = noise(column, row, 7);
            if (luck < LIT_SHARE) {
                const Pen lit =
                    pen_tint(pen, luck < 0.06f ? patch->palette->tile_rim : patch->palette->lamp,
                             0.35f + luck);
                sketch_ramp(lit, 6, 22, noise(column, row, 8) < 0.5f ? 26 : 52, 24,
                            colour_shade(lit.colour, 0.8f));
            }
            if (pen.fine) {
                sketch_box(pen, 0, 22, 6, 24);
                sketch_box(pen, 31, 22, 4, 24);
            }
        }
    }
}

/* A cooler under the window, or a drainpipe. */
static void draw_marking(Pen pen, const Palette *palette, float luck)
{
    (void)palette;
    if (luck < 0.66f) {
        sketch_box(pen_shade(pen, 1.45f), 10 + 40 * luck, 44, 22, 14);
        sketch_box(pen_shade(pen, 0.7f), 13 + 40 * luck, 47, 9, 8);
    } else {
        sketch_box(pen_shade(pen, 1.35f), 57, 0, 4, TILE_SIZE);
    }
}

static void draw_street_lamp(Pen pen, const Palette *palette, float luck)
{
    pen = pen_at(pen_ink(pen, colour_shade(palette->rock, 1.2f)), 0, 2, luck < 0.5f ? -1 : 1, 1);
    sketch_path(pen, POLYGON({0, 0}, {0, -62}, {16, -68}), 4, 3);
    sketch_beam(pen_light(pen, palette->lamp, 0.4f), vec2(14, -66), vec2(14, 0), 8, 56);
}

static void draw_aerial(Pen pen, const Palette *palette, float luck)
{
    const float height = 26 + 20 * luck;
    pen = pen_ink(pen, colour_shade(palette->tile, 1.2f));
    sketch_box(pen, -1.5f, -height, 3, height);
    sketch_box(pen, -11, 5 - height, 22, 2.5f);
    sketch_box(pen, -7, 12 - height, 14, 2.5f);
}

static void draw_floor(const Verge *verge)
{
    const Colour neon = verge->palette->tile_rim;
    draw_verge_props(verge, verge->is_rock ? 240 : 300,
                     verge->is_rock ? draw_street_lamp : draw_aerial);
    if (verge->is_rock) {
        return;
    }
    const Pen glow = pen_light(verge->pen, neon, 0.3f);
    sketch_ramp(glow, verge->from, 0, verge->to - verge->from, 20, colour_fade(neon, 0));
    if (glow.fine) {
        sketch_ramp(glow, verge->from, 0, verge->to - verge->from, -12, colour_fade(neon, 0));
    }
    draw_verge_band(verge, neon, 0, 4);
}

static void draw_ceiling(const Verge *verge)
{
    if (!verge->is_rock) {
        draw_verge_band(verge, colour_shade(PINK_NEON, 0.8f), -3, 3);
    }
}

static void draw_pipes(const TilePatch *patch)
{
    lay_upright(patch->pen, patch->box, 18, 13);
    lay_upright(patch->pen, patch->box, 37, 6);
}

static void draw_window(Pen pen, const Palette *palette, float luck)
{
    (void)palette;
    draw_window_frame(pen, 5);
    sketch_box(pen, 94, 0, 4, WINDOW_HEIGHT);
    for (int slat = 0; pen.fine && slat < 1 + (int)(5 * luck); slat++) {
        sketch_box(pen_shade(pen, 0.8f), 0, 9 + 9 * (float)slat, WINDOW_WIDTH, 5);
    }
}

static void draw_tube(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    sketch_box(pen_ink(pen, colour_mix(palette->lamp, WHITE, 0.5f)), -24, 2, 48, 4);
}

/* A cocktail glass, a framed VS, or a bowl of noodles. */
static void draw_sign(Pen pen, const Palette *palette, float luck)
{
    const Pen neon = pen_tint(pen, luck < 0.33f ? palette->tile_rim : PINK_NEON, 0.45f);
    sketch_halo(pen_light(pen, neon.colour, 0.4f), 0, 0, 64, 64);
    if (luck < 0.33f) {
        sketch_path(neon, POLYGON({0, 2}, {-17, -20}, {17, -20}, {0, 2}, {0, 21}), 4, 3);
        sketch_box(neon, -10, 20, 20, 3);
    } else if (luck < 0.66f) {
        sketch_path(neon, POLYGON({-22, -12}, {-13, 12}, {-4, -12}), 4, 4);
        sketch_path(neon, POLYGON({21, -11}, {5, -7}, {20, 6}, {3, 11}), 4, 4);
        sketch_path(neon, POLYGON({0, -21}, {30, -21}, {30, 21}, {-30, 21}, {-30, -21}, {0, -21}),
                    3, 3);
    } else {
        sketch_arc(neon, 18, 3, 0, 0.5f);
        sketch_box(neon, -22, -2, 44, 3);
        sketch_line(neon, vec2(0, -5), vec2(22, -24), 3);
    }
}

const Building CITY_BUILDING = {
    .solid = {{256, 64}, {1024, 1024}, 0.25f, 2, 0.1f},
    .wall = {{192, 128}, {384, 256}, 0, 2.5f, 0.3f},
    .face = draw_windows,
    .marking = draw_marking,
    .floor = draw_floor,
    .ceiling = draw_ceiling,
    .pillar = draw_pipes,
    .window = draw_window,
    .lamp = draw_tube,
    .ornament = draw_sign,
};
