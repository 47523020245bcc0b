#include "view/world/draw_tiles.h"

#include "view/gfx/noise.h"
#include "view/gfx/shapes.h"

enum {
    BAY = 6, /* tiles from one pillar to the next */
    STOREY = 4,
    LAMP_SPACING = 5,
    LONGEST_BEAM = 3, /* in tiles */
    SHADOW_BANDS = 3
};

static const float SEAM = 3;
static const float EDGING = 4;
static const float SHADOW_DEPTH = 24;
static const float WINDOW_FRAME = 7;
static const float LAMP_GLOW = 84;
static const float BEAM_SPREAD = 0.42f;

static bool is_outdoors(const TileLooks *looks, int column, int row)
{
    return !tilemap_solid(looks->map, column, row) && !tile_has_backdrop(looks, column, row);
}

static bool is_clear_wall(const TileLooks *looks, int column, int row)
{
    return tile_has_backdrop(looks, column, row) && !tilemap_solid(looks->map, column, row - 1) &&
           !tilemap_solid(looks->map, column, row + 1);
}

/* Three tiles by two, in the middle of a bay, where there is room for all of it. */
static bool is_window(const TileLooks *looks, int column, int row)
{
    const int left = column - column % BAY + 2;
    const int top = row - row % STOREY + 1;
    bool fits = column >= left && column < left + 3 && row >= top && row < top + 2 &&
                noise(left, top, 4) < 0.6f;
    for (int cell = 0; fits && cell < 6; cell++) {
        fits = tile_has_backdrop(looks, left + cell % 3, top + cell / 3);
    }
    return fits;
}

/* The sky shows through. */
static void draw_window(Canvas *canvas, Rect box, int column, int row, Colour frame)
{
    const bool upper = row % STOREY == 1;
    const float left = column % BAY == 2 ? WINDOW_FRAME : 2;
    const float right = column % BAY == 4 ? WINDOW_FRAME : 2;

    draw_part(canvas, box, 0, 0, left, TILE_SIZE, frame);
    draw_part(canvas, box, TILE_SIZE - right, 0, right, TILE_SIZE, frame);
    draw_part(canvas, box, 0, upper ? 0 : TILE_SIZE - WINDOW_FRAME, TILE_SIZE, WINDOW_FRAME,
              colour_shade(frame, upper ? 1 : 1.35f));
    if (upper) {
        stroke(canvas, vec2(box.min.x + 14, box.min.y + 44), vec2(box.min.x + 40, box.min.y + 18),
               6, colour_fade(PAPER, 0.06f));
    }
}

static void draw_fittings(Canvas *canvas, const Palette *palette, int column, int row, Colour face)
{
    const Rect box = tile_box(column, row);
    const Colour metal = colour_mix(face, palette->tile, 0.2f);
    const bool piped = noise(column / BAY, row, 2) < 0.14f;
    if (piped) {
        draw_part(canvas, box, 0, 24, TILE_SIZE, 11, metal);
        draw_part(canvas, box, 0, 25, TILE_SIZE, 3, colour_shade(metal, 1.25f));
        draw_part(canvas, box, 28, 21, 7, 17, colour_shade(metal, 1.15f));
    }
    if (column % BAY == 0) {
        draw_part(canvas, box, 18, 0, 28, TILE_SIZE, metal);
        draw_part(canvas, box, 18, 0, 3, TILE_SIZE, colour_shade(metal, 1.25f));
        draw_part(canvas, box, 46, 0, 8, TILE_SIZE, colour_shade(face, 0.7f));
        draw_part(canvas, box, 27, 12, 11, 40, colour_shade(metal, 0.75f));
    } else if (!piped && noise(column, row, 3) < 0.06f) {
        draw_part(canvas, box, 11, 15, 42, 32, metal);
        draw_part(canvas, box, 14, 18, 36, 26, colour_shade(face, 0.6f));
        for (int line = 0; line < 3; line++) {
            draw_part(canvas, box, 18, 23 + 7 * (float)line, 10 + 18 * noise(column, row, line), 3,
                      colour_mix(face, palette->lamp, 0.4f));
        }
    }
}

static void draw_wall(Canvas *canvas, const TileLooks *looks, const Palette *palette, int column,
                      int row)
{
    if (!tile_has_backdrop(looks, column, row) || is_window(looks, column, row)) {
        return;
    }
    const Rect box = tile_box(column, row);
    /* Plates are two tiles wide, and laid like bricks. */
    const int plate = (column + row) / 2;
    const float seam = (column + row) % 2 == 0 ? SEAM : 0;
    const Colour face = colour_shade(palette->backdrop, 0.94f + 0.2f * noise(plate, row, 1));
    const Colour gap = colour_shade(palette->backdrop, 0.72f);
    draw_part(canvas, box, seam, SEAM, TILE_SIZE - seam, TILE_SIZE - SEAM, face);
    draw_part(canvas, box, 0, 0, TILE_SIZE, SEAM, gap);
    if (seam > 0) {
        draw_part(canvas, box, 0, 0, seam, TILE_SIZE, gap);
    }
    draw_fittings(canvas, palette, column, row, face);
}

static void draw_trim(Canvas *canvas, const TileLooks *looks, const Palette *palette, int column,
                      int row)
{
    if (!tile_has_backdrop(looks, column, row)) {
        return;
    }
    const Rect box = tile_box(column, row);
    const Colour frame = colour_mix(palette->backdrop, palette->tile, 0.34f);
    if (is_window(looks, column, row)) {
        draw_window(canvas, box, column, row, frame);
    }
    if (tilemap_solid(looks->map, column, row - 1)) {
        fill_ramp(canvas, rect_at(box.min, vec2(TILE_SIZE, SHADOW_DEPTH)), colour_fade(INK, 0.7f),
                  colour_fade(INK, 0), SHADOW_BANDS);
    }
    if (is_outdoors(looks, column - 1, row)) {
        draw_part(canvas, box, 0, 0, EDGING, TILE_SIZE, frame);
    }
    if (is_outdoors(looks, column + 1, row)) {
        draw_part(canvas, box, TILE_SIZE - EDGING, 0, EDGING, TILE_SIZE, frame);
    }
    if (is_outdoors(looks, column, row - 1)) {
        draw_part(canvas, box, 0, 0, TILE_SIZE, EDGING, frame);
    }
    if (is_outdoors(looks, column, row + 1)) {
        draw_part(canvas, box, 0, TILE_SIZE - EDGING, TILE_SIZE, EDGING, frame);
    }
}

static void draw_beam(Canvas *canvas, Vec2 lamp, float length, Colour colour)
{
    const float half = 20 + BEAM_SPREAD * length;
    const Vertex foot = {{lamp.x, lamp.y + length}, colour_fade(colour, 0.2f)};
    const Vertex left = {{lamp.x - 20, lamp.y}, colour};
    const Vertex right = {{lamp.x + 20, lamp.y}, colour};
    canvas_triangle(canvas, left, right, foot);
    canvas_triangle(canvas, left, foot,
                    (Vertex){{lamp.x - half, foot.position.y}, colour_fade(colour, 0)});
    canvas_triangle(canvas, right, foot,
                    (Vertex){{lamp.x + half, foot.position.y}, colour_fade(colour, 0)});
}

static void draw_lamp(Canvas *canvas, const TileLooks *looks, const Palette *palette, int column,
                      int row)
{
    const Rect box = tile_box(column, row);
    const Colour bulb = colour_mix(palette->lamp, WHITE, 0.75f);
    if ((column + 2 * row) % LAMP_SPACING == 0 && tilemap_solid(looks->map, column, row - 1) &&
        tile_has_backdrop(looks, column, row)) {
        const Vec2 lamp = {rect_centre(box).x, box.min.y + 7};
        int drop = 1;
        while (drop < LONGEST_BEAM && tile_has_backdrop(looks, column, row + drop)) {
            drop++;
        }
        canvas_glow(canvas, lamp, LAMP_GLOW, colour_fade(palette->lamp, 0.5f));
        draw_beam(canvas, lamp, (float)(drop * TILE_SIZE), colour_fade(palette->lamp, 0.24f));
        draw_part(canvas, box, 8, 0, 48, 5, palette->tile);
        draw_part(canvas, box, 12, 4, 40, 4, bulb);
    } else if (column % BAY == 0 && row % STOREY == 2 && is_clear_wall(looks, column, row)) {
        canvas_glow(canvas, rect_centre(box), LAMP_GLOW, colour_fade(palette->lamp, 0.32f));
        draw_part(canvas, box, 30, 17, 5, 30, colour_mix(palette->lamp, bulb, 0.4f));
    }
}

void draw_walls(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area)
{
    canvas_set_opaque(canvas, true);
    for_tiles(canvas, looks, palette, area, draw_wall);
    canvas_set_opaque(canvas, false);
    for_tiles(canvas, looks, palette, area, draw_trim);
    canvas_flush(canvas);
    for_tiles(canvas, looks, palette, rect_grow(area, LONGEST_BEAM * TILE_SIZE), draw_lamp);
}
