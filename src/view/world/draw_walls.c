#include "view/world/draw_tiles.h"

#include "view/gfx/noise.h"
#include "view/world/site.h"

enum {
    BAY = 6, /* tiles from one pillar to the next */
    STOREY = 4,
    WINDOW_COLUMNS = WINDOW_WIDTH / TILE_SIZE,
    WINDOW_ROWS = WINDOW_HEIGHT / TILE_SIZE,
    LAMP_SPACING = 5,
    LONGEST_BEAM = 3, /* in tiles */
    SHADOW_BANDS = 3
};

static const float WINDOW_SHARE = 0.7f;
static const float ORNAMENT_SHARE = 0.05f;
static const float SHADOW_DEPTH = 26;
static const float LAMP_GLOW = 84;
static const float BEAM_SPREAD = 0.42f;

/* In the middle of a bay, where there is room for all of it. */
static bool is_window(const TileLooks *looks, int column, int row)
{
    const int left = column - column % BAY + 2;
    const int top = row - row % STOREY + 1;
    bool fits = column >= left && column < left + WINDOW_COLUMNS && row >= top &&
                row < top + WINDOW_ROWS && noise(left, top, 4) < WINDOW_SHARE;
    for (int cell = 0; fits && cell < WINDOW_COLUMNS * WINDOW_ROWS; cell++) {
        fits = tile_has_backdrop(looks, left + cell % WINDOW_COLUMNS, top + cell / WINDOW_COLUMNS);
    }
    return fits;
}

static int sort_walls(const Site *site, int column, int row)
{
    return tile_has_backdrop(site->looks, column, row) && !is_window(site->looks, column, row);
}

static void draw_wall(const Site *site, Rect box, int sort)
{
    (void)sort;
    lay_blocks(&(TilePatch){pen_ink(site->pen, site->palette->backdrop), site->palette, box},
               &site->building->wall);
}

static Pen fitting_pen(const Site *site)
{
    return pen_ink(site->pen, colour_mix(site->palette->backdrop, site->palette->tile, 0.22f));
}

static int sort_pillars(const Site *site, int column, int row)
{
    return column % BAY == 0 && tile_has_backdrop(site->looks, column, row);
}

static void draw_pillar(const Site *site, Rect box, int sort)
{
    (void)sort;
    site->building->pillar(&(TilePatch){fitting_pen(site), site->palette, box});
}

static int sort_shadows(const Site *site, int column, int row)
{
    return tile_is_built(site->looks, column, row - 1) &&
           tile_has_backdrop(site->looks, column, row);
}

static void draw_shadow(const Site *site, Rect box, int sort)
{
    (void)sort;
    box.max.y = box.min.y + SHADOW_DEPTH;
    fill_ramp(site->pen.canvas, box, colour_fade(INK, 0.6f), colour_fade(INK, 0), SHADOW_BANDS);
}

static void draw_fittings(const Site *site, int column, int row)
{
    const Rect box = tile_box(column, row);
    const Pen pen = pen_at(fitting_pen(site), box.min.x, box.min.y, 1, 1);
    const float luck = noise(column, row, 3);
    if (column % BAY == 2 && row % STOREY == 1 && is_window(site->looks, column, row)) {
        site->building->window(pen_shade(pen, 1.15f), site->palette, luck);
    } else if (site->marked && luck < ORNAMENT_SHARE && column % BAY != 0 &&
               sort_walls(site, column, row) && tile_has_backdrop(site->looks, column, row - 1)) {
        site->building->ornament(pen_at(pen, TILE_SIZE / 2.0f, TILE_SIZE / 2.0f, 1, 1),
                                 site->palette, luck / ORNAMENT_SHARE);
    }
}

static void draw_beam(Canvas *canvas, Vec2 lamp, float length, Colour colour)
{
    const float half = 20 + BEAM_SPREAD * length;
    const Vertex source = {lamp, colour};
    canvas_triangle(canvas, source,
                    (Vertex){{lamp.x - half, lamp.y + length}, colour_fade(colour, 0)},
                    (Vertex){{lamp.x + half, lamp.y + length}, colour_fade(colour, 0)});
}

static void draw_lamp(const Site *site, int column, int row)
{
    if ((column + 2 * row) % LAMP_SPACING != 0 || !sort_shadows(site, column, row)) {
        return;
    }
    const Rect box = tile_box(column, row);
    const Vec2 lamp = {rect_centre(box).x, box.min.y};
    const Colour light = site->palette->lamp;
    int drop = 1;
    while (drop < LONGEST_BEAM && tile_has_backdrop(site->looks, column, row + drop)) {
        drop++;
    }
    canvas_glow(site->pen.canvas, vec2(lamp.x, lamp.y + 14), LAMP_GLOW, colour_fade(light, 0.5f));
    draw_beam(site->pen.canvas, vec2(lamp.x, lamp.y - 24), (float)(drop * TILE_SIZE) + 24,
              colour_fade(light, 0.28f));
    site->building->lamp(pen_at(fitting_pen(site), lamp.x, lamp.y, 1, 1), site->palette,
                         noise(column, row, 5));
}

static void for_tiles_near(const Site *site, void (*draw)(const Site *, int column, int row))
{
    const CellRange range =
        tiles_in(site->looks->map, rect_grow(site->area, LONGEST_BEAM * TILE_SIZE));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            draw(site, column, row);
        }
    }
}

void draw_walls(const Site *site)
{
    canvas_set_opaque(site->pen.canvas, true);
    for_patches(site, sort_walls, draw_wall);
    for_patches(site, sort_pillars, draw_pillar);
    canvas_set_opaque(site->pen.canvas, false);
    for_tiles_near(site, draw_fittings);
    if (site->pen.fine) {
        for_patches(site, sort_shadows, draw_shadow);
    }
    canvas_flush(site->pen.canvas);
    for_tiles_near(site, draw_lamp);
}
