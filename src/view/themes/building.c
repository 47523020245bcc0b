#include "view/themes/building.h"

#include "view/gfx/noise.h"

static const float BEVEL = 3;
static const float BLOCK_TOP = 1.07f;
static const float BLOCK_FOOT = 0.82f;
static const float PROP_CHANCE = 0.5f;
static const float PROP_MARGIN = 14; /* from the end of a verge */

static void draw_clipped(Canvas *canvas, Rect rect, Rect within, Colour top, Colour bottom)
{
    const Rect kept = {rect_nearest(within, rect.min), rect_nearest(within, rect.max)};
    const float height = rect_size(rect).y;
    if (kept.max.x > kept.min.x && kept.max.y > kept.min.y) {
        canvas_gradient(canvas, kept, colour_mix(top, bottom, (kept.min.y - rect.min.y) / height),
                        colour_mix(top, bottom, (kept.max.y - rect.min.y) / height));
    }
}

/* In a small view a block is one shaded rectangle, whose dark foot does for a joint. */
static void lay_block(const TilePatch *patch, const Bond *bond, Rect block, Colour colour)
{
    Canvas *canvas = patch->pen.canvas;
    if (!patch->pen.fine) {
        draw_clipped(canvas, block, patch->box, colour_shade(colour, BLOCK_TOP),
                     colour_shade(colour, BLOCK_FOOT));
        return;
    }
    block.max = vec2_sub(block.max, vec2(bond->joint, bond->joint));
    draw_clipped(canvas, block, patch->box, colour, colour);
    if (bond->joint >= BEVEL) {
        const Colour lit = colour_shade(colour, 1.2f);
        block.max.y = block.min.y + BEVEL;
        draw_clipped(canvas, block, patch->box, lit, lit);
    }
}

void lay_blocks(const TilePatch *patch, const Bond *bond)
{
    const Vec2 size = patch->pen.fine ? bond->size : bond->coarse_size;
    const Rect box = patch->box;
    if (patch->pen.fine) {
        canvas_rect(patch->pen.canvas, box, colour_shade(patch->pen.colour, 0.62f));
    }
    for (int row = floor_to_int(box.min.y / size.y); (float)row * size.y < box.max.y; row++) {
        const float shift = row & 1 ? bond->stagger * size.x : 0;
        for (int column = floor_to_int((box.min.x - shift) / size.x);
             (float)column * size.x + shift < box.max.x; column++) {
            const float tone = 1 + bond->variation * (noise(column, row, 1) - 0.5f);
            lay_block(patch, bond,
                      rect_at(vec2((float)column * size.x + shift, (float)row * size.y), size),
                      colour_shade(patch->pen.colour, tone));
        }
    }
}

void lay_bands(Pen pen, Rect box, float depth, float thickness)
{
    for (int row = 0; (float)(row * TILE_SIZE) < rect_size(box).y; row++) {
        sketch_box(pen, box.min.x, box.min.y + (float)(row * TILE_SIZE) + depth, rect_size(box).x,
                   thickness);
    }
}

void lay_upright(Pen pen, Rect box, float x, float width)
{
    sketch_box(pen, box.min.x + x, box.min.y, width, rect_size(box).y);
}

void draw_window_frame(Pen pen, float thickness)
{
    if (pen.fine) {
        sketch_box(pen, 0, 0, thickness, WINDOW_HEIGHT);
        sketch_box(pen, WINDOW_WIDTH - thickness, 0, thickness, WINDOW_HEIGHT);
        sketch_box(pen_shade(pen, 0.8f), 0, 0, WINDOW_WIDTH, thickness);
    }
    sketch_box(pen_shade(pen, 1.15f), 0, WINDOW_HEIGHT - thickness, WINDOW_WIDTH, thickness);
}

void draw_window_corners(Pen pen, Vec2 size)
{
    sketch_fan(pen, POLYGON({0, 0}, {size.x, 0}, {0, size.y}));
    sketch_fan(pen, POLYGON({WINDOW_WIDTH, 0}, {WINDOW_WIDTH - size.x, 0}, {WINDOW_WIDTH, size.y}));
}

void draw_verge_band(const Verge *verge, Colour colour, float y, float thickness)
{
    sketch_box(pen_ink(verge->pen, colour), verge->from, y, verge->to - verge->from, thickness);
}

void draw_fringe(const Verge *verge, Colour colour, Fringe fringe)
{
    const Pen pen = pen_ink(verge->pen, colour);
    const float spacing = fringe.spacing * (pen.fine ? 1 : 2.5f);
    const float half = fringe.width * (fringe.width < 1 ? 1.5f * fringe.spacing : spacing) / 2;
    const int layer = (int)fringe.spacing;
    for (int tooth = floor_to_int(verge->from / spacing); (float)tooth * spacing < verge->to;
         tooth++) {
        const float luck = noise(tooth, verge->seed, layer);
        const float middle =
            ((float)tooth + 0.2f + 0.6f * noise(tooth, verge->seed, layer + 1)) * spacing;
        if (luck < fringe.chance && middle > verge->from && middle < verge->to) {
            const float length = fringe.length * (0.35f + 0.65f * luck / fringe.chance);
            sketch_fan(pen, POLYGON({maxf(middle - half, verge->from), fringe.y},
                                    {minf(middle + half, verge->to), fringe.y},
                                    {middle, fringe.y + length}));
        }
    }
}

void draw_verge_props(const Verge *verge, float spacing, DrawFitting *draw)
{
    const float chance = verge->pen.fine ? PROP_CHANCE : PROP_CHANCE / 3;
    for (int prop = floor_to_int(verge->from / spacing); (float)prop * spacing < verge->to;
         prop++) {
        const float x = ((float)prop + noise(prop, verge->seed, 2)) * spacing;
        if (noise(prop, verge->seed, 3) < chance && x > verge->from + PROP_MARGIN &&
            x < verge->to - PROP_MARGIN) {
            Pen pen = pen_at(verge->pen, x, 0, 1, 1);
            pen.pose.x = vec2(1, 0);
            draw(pen, verge->palette, noise(prop, verge->seed, 4));
        }
    }
}
