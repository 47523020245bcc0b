/* A station: white panels with an orange stripe, and craters on the rock. */
#include "view/themes/place.h"

static const Colour STRIPE = HEX(0xd86c30);

static void draw_stripe(const TilePatch *patch)
{
    lay_bands(pen_tint(patch->pen, STRIPE, 0.85f), patch->box, 44, 6);
}

static void draw_marking(Pen pen, const Palette *palette, float luck)
{
    const Pen dark = pen_shade(pen, 0.5f);
    if (luck < 0.33f) {
        for (int slot = 0; slot < 4; slot++) {
            sketch_box(dark, 16 + 8 * (float)slot, 14, 4, 20);
        }
    } else if (luck < 0.66f) {
        sketch_oval(dark, 31, 24, 13, 13);
        sketch_oval(pen_ink(pen, colour_shade(palette->lamp, 0.55f)), 31, 24, 9, 9);
    } else {
        sketch_box(dark, 12, 14, 24, 12);
        sketch_box(pen_ink(pen, palette->lamp), 15, 18, 5, 4);
        sketch_box(pen_shade(pen, 0.75f), 12, 31, 36, 3);
    }
}

static void draw_crater(Pen pen, const Palette *palette, float luck)
{
    const float size = 7 + 7 * luck;
    sketch_oval(pen_ink(pen, colour_shade(palette->rock, 1.15f)), 0, 25, size, 0.6f * size);
    sketch_oval(pen_ink(pen, colour_shade(palette->rock, 0.55f)), 0, 23, size, 0.55f * size);
}

/* A handrail or a small dish. */
static void draw_fitting(Pen pen, const Palette *palette, float luck)
{
    pen = pen_ink(pen, colour_shade(palette->tile, 0.55f));
    if (luck < 0.55f) {
        sketch_path(pen, POLYGON({-14, 0}, {-11, -12}, {11, -12}, {14, 0}), 3, 3);
    } else {
        sketch_spike(pen, vec2(0, 0), vec2(0, -24), 7);
        sketch_dome(pen_turned(pen_at(pen, 2, -25, 1, 1), 0.6f), 0, 0, 14, 7);
    }
}

static void draw_floor(const Verge *verge)
{
    if (verge->pen.fine) {
        draw_verge_props(verge, verge->is_rock ? 100 : 260,
                         verge->is_rock ? draw_crater : draw_fitting);
    }
    if (!verge->is_rock) {
        draw_verge_band(verge, verge->palette->tile_rim, 0, 4);
    }
}

static void draw_ceiling(const Verge *verge)
{
    if (!verge->is_rock && verge->pen.fine) {
        draw_verge_band(verge, colour_shade(verge->palette->tile, 0.45f), -7, 5);
    }
}

static void draw_rib(const TilePatch *patch)
{
    lay_upright(patch->pen, patch->box, 16, 32);
    if (patch->pen.fine) {
        lay_upright(pen_shade(patch->pen, 0.6f), patch->box, 26, 12);
        lay_upright(pen_tint(patch->pen, patch->palette->lamp, 0.25f), patch->box, 31, 2.5f);
    }
}

static void draw_viewport(Pen pen, const Palette *palette, float luck)
{
    (void)palette, (void)luck;
    draw_window_frame(pen, 6);
    draw_window_corners(pen, vec2(34, 34));
    draw_window_corners(pen_at(pen, 0, WINDOW_HEIGHT, 1, -1), vec2(34, 34));
    if (pen.fine) {
        sketch_line(pen_light(pen, PAPER, 0.06f), vec2(50, 100), vec2(110, 24), 18);
    }
}

static void draw_lamp(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    sketch_fan(pen_ink(pen, colour_mix(palette->lamp, WHITE, 0.7f)),
               POLYGON({-28, 0}, {28, 0}, {22, 6}, {-22, 6}));
}

/* A hatch, or a rack of instruments. */
static void draw_ornament(Pen pen, const Palette *palette, float luck)
{
    sketch_fan(pen, polygon_chamfered((Rect){{-25, -25}, {25, 25}}, luck < 0.5f ? 15 : 4));
    if (luck < 0.5f) {
        sketch_arc(pen_shade(pen, 0.6f), 14, 4, 0, 1);
        return;
    }
    for (int shelf = 0; shelf < 3; shelf++) {
        sketch_box(pen_shade(pen, 0.55f), -19, 14 * (float)shelf - 19, 38, 10);
        sketch_box(pen_tint(pen, shelf & 1 ? STRIPE : palette->lamp, 0.45f), 9,
                   14 * (float)shelf - 16, 6, 4);
    }
}

const Building ORBIT_BUILDING = {
    .solid = {{128, 64}, {128, 64}, 0, 3, 0.08f},
    .wall = {{128, 128}, {192, 256}, 0, 4, 0.16f},
    .face = draw_stripe,
    .marking = draw_marking,
    .floor = draw_floor,
    .ceiling = draw_ceiling,
    .pillar = draw_rib,
    .window = draw_viewport,
    .lamp = draw_lamp,
    .ornament = draw_ornament,
};
