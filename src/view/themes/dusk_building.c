/* Dusk's bunkers: bevelled panels, with crystals on the rock around them. */
#include "view/themes/place.h"

static void draw_marking(Pen pen, const Palette *palette, float luck)
{
    (void)palette;
    const Pen dark = pen_shade(pen, 0.62f);
    for (int i = 0; i < 3 && luck < 0.33f; i++) {
        sketch_box(dark, 16, 20 + 8 * (float)i, 28, 3);
    }
    for (int i = 0; i < 4 && luck >= 0.33f && luck < 0.66f; i++) {
        sketch_box(dark, i & 1 ? 46 : 10, i & 2 ? 46 : 10, 4, 4);
    }
    if (luck >= 0.66f) {
        sketch_box(pen_shade(pen, 0.84f), 14, 14, 32, 32);
    }
}

static void draw_crystals(Pen pen, const Palette *palette, float luck)
{
    pen = pen_at(pen_ink(pen, colour_mix(palette->rock, palette->rim, 0.3f)), 0, 3,
                 luck < 0.5f ? -1 : 1, 0.7f + 0.6f * luck);
    sketch_spike(pen_shade(pen, 0.8f), vec2(-4, 0), vec2(-15, -16), 9);
    sketch_spike(pen_shade(pen, 0.9f), vec2(4, 0), vec2(14, -12), 8);
    sketch_fan(pen, POLYGON({-4, 0}, {-6, -17}, {0, -26}, {5, -16}, {4, 0}));
}

static void draw_aerial(Pen pen, const Palette *palette, float luck)
{
    const float height = 22 + 22 * luck;
    sketch_spike(pen_ink(pen, palette->tile), vec2(0, 0), vec2(0, -height), 5);
    sketch_box(pen_light(pen, palette->lamp, 0.8f), -2, -height, 4, 4);
}

static void draw_floor(const Verge *verge)
{
    draw_verge_props(verge, verge->is_rock ? 170 : 330,
                     verge->is_rock ? draw_crystals : draw_aerial);
    if (!verge->is_rock) {
        draw_verge_band(verge, verge->palette->tile_rim, 0, 4);
    }
}

static void draw_ceiling(const Verge *verge)
{
    if (verge->is_rock && verge->pen.fine) {
        draw_fringe(verge, colour_shade(verge->palette->rock, 0.8f),
                    (Fringe){0, 22, 22, 0.3f, 0.3f});
    }
}

static void draw_pillar(const TilePatch *patch)
{
    lay_upright(patch->pen, patch->box, 18, 28);
    if (patch->pen.fine) {
        lay_upright(pen_shade(patch->pen, 1.25f), patch->box, 18, 3);
        lay_upright(pen_shade(patch->pen, 0.72f), patch->box, 28, 9);
    }
}

static void draw_window(Pen pen, const Palette *palette, float luck)
{
    (void)palette, (void)luck;
    draw_window_frame(pen, 7);
    sketch_box(pen, 62, 0, 4, WINDOW_HEIGHT);
    sketch_box(pen, 126, 0, 4, WINDOW_HEIGHT);
}

static void draw_lamp(Pen pen, const Palette *palette, float luck)
{
    (void)luck;
    sketch_box(pen_ink(pen, colour_mix(palette->lamp, WHITE, 0.75f)), -20, 0, 40, 6);
}

static void draw_screen(Pen pen, const Palette *palette, float luck)
{
    sketch_box(pen, -21, -16, 42, 32);
    sketch_box(pen_shade(pen, 0.45f), -18, -13, 36, 26);
    for (int line = 0; line < 3; line++) {
        sketch_box(pen_tint(pen, palette->lamp, 0.3f), -14, 7 * (float)line - 8,
                   10 + 18 * fmodf(luck * (float)(7 + 5 * line), 1), 3);
    }
}

const Building DUSK_BUILDING = {
    .solid = {{64, 64}, {64, 64}, 0, 4, 0.16f},
    .wall = {{128, 64}, {256, 128}, 0.5f, 2.5f, 0.2f},
    .marking = draw_marking,
    .floor = draw_floor,
    .ceiling = draw_ceiling,
    .pillar = draw_pillar,
    .window = draw_window,
    .lamp = draw_lamp,
    .ornament = draw_screen,
};
