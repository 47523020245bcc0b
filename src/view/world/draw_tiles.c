#include "view/world/draw_tiles.h"

#include "view/gfx/noise.h"
#include "view/world/site.h"

enum {
    DEEPEST_SHADE = 2,
    MARKINGS = 9, /* of a tile's looks, 3, 5 and 7 in every nine are marked */
    OPEN_LEFT = 1,
    OPEN_RIGHT = 2
};

static const float GROUT = 4;
static const float BEVEL = 3;
static const float SHADE_PER_DEPTH = 0.24f;
static const float MARKED_SHARE = 0.17f;

/* Its parts lie side by side, so that hardly a pixel is filled twice. */
void draw_panel(Canvas *canvas, Rect box, Colour colour)
{
    const Vec2 corner = {box.max.x - GROUT, box.max.y - GROUT};
    const Colour dark = colour_shade(colour, 0.62f);
    canvas_rect(canvas, (Rect){box.min, {corner.x, box.min.y + BEVEL}},
                colour_shade(colour, 1.18f));
    canvas_rect(canvas, (Rect){{box.min.x, box.min.y + BEVEL}, corner}, colour);
    canvas_rect(canvas, (Rect){{box.min.x, corner.y}, box.max}, dark);
    canvas_rect(canvas, (Rect){{corner.x, box.min.y}, box.max}, dark);
    canvas_triangle(canvas, (Vertex){corner, dark}, (Vertex){{corner.x - 9, corner.y}, dark},
                    (Vertex){{corner.x, corner.y - 9}, dark});
}

static bool is_open(const Site *site, int column, int row)
{
    return tilemap_holds(site->looks->map, column, row) && !tile_is_built(site->looks, column, row);
}

/* 1 beside the open air, and more further in. */
static int sort_by_depth(const Site *site, int column, int row)
{
    if (!tile_is_built(site->looks, column, row)) {
        return 0;
    }
    int reach = 1;
    while (reach <= DEEPEST_SHADE && !is_open(site, column, row - reach) &&
           !is_open(site, column - reach, row) && !is_open(site, column + reach, row) &&
           !is_open(site, column, row + reach)) {
        reach++;
    }
    return reach;
}

/* Plain tiles are marked at random, so that a level with one look is not blank. */
static void draw_markings(const Site *site, const TilePatch *patch)
{
    for (int row = tile_index(patch->box.min.y); row < tile_index(patch->box.max.y); row++) {
        for (int column = tile_index(patch->box.min.x); column < tile_index(patch->box.max.x);
             column++) {
            const int tile = (int)tilemap_at(site->looks->map, column, row);
            const int look = tile % MARKINGS;
            const float luck =
                tile == 1 ? noise(column, row, 2) / MARKED_SHARE : share(look - 2, 6);
            const Vec2 corner = tile_box(column, row).min;
            if (tile == 1 ? luck < 1 : look == 3 || look == 5 || look == 7) {
                site->building->marking(pen_at(patch->pen, corner.x, corner.y, 1, 1), site->palette,
                                        luck);
            }
        }
    }
}

static void draw_solid(const Site *site, Rect box, int depth)
{
    const Colour colour =
        colour_shade(site->palette->tile, 1 - SHADE_PER_DEPTH * (float)(depth - 1));
    const TilePatch patch = {pen_ink(site->pen, colour), site->palette, box};
    if (!site->pen.fine && depth > DEEPEST_SHADE) {
        canvas_rect(site->pen.canvas, box, colour_shade(colour, 0.9f));
        return;
    }
    lay_blocks(&patch, &site->building->solid);
    if (site->building->face && depth <= DEEPEST_SHADE) {
        site->building->face(&patch);
    }
    if (site->marked && depth <= DEEPEST_SHADE) {
        draw_markings(site, &patch);
    }
}

static int sort_left_sides(const Site *site, int column, int row)
{
    return tile_is_built(site->looks, column, row) && is_open(site, column - 1, row) ? OPEN_LEFT
                                                                                     : 0;
}

static int sort_right_sides(const Site *site, int column, int row)
{
    return tile_is_built(site->looks, column, row) && is_open(site, column + 1, row) ? OPEN_RIGHT
                                                                                     : 0;
}

static Pen side_pen(const Site *site)
{
    const Palette *palette = site->palette;
    return pen_ink(site->pen, site->building->dark_sides
                                  ? palette->backdrop
                                  : colour_mix(palette->tile, palette->tile_rim, 0.4f));
}

static float rim_width(const Site *site)
{
    return maxf(3, 1 / site->pen.canvas->transform.scale);
}

static void draw_side(const Site *site, Rect box, int side)
{
    lay_upright(side_pen(site), box, side == OPEN_LEFT ? 0 : TILE_SIZE - rim_width(site),
                rim_width(site));
}

static int sort_floors(const Site *site, int column, int row)
{
    return tile_is_built(site->looks, column, row) && is_open(site, column, row - 1);
}

static int sort_ceilings(const Site *site, int column, int row)
{
    return tile_is_built(site->looks, column, row) && is_open(site, column, row + 1);
}

static Verge verge_of(const Site *site, Rect box, float y)
{
    return (Verge){
        pen_at(site->pen, 0, y, 1, 1), site->palette, box.min.x, box.max.x, tile_index(y), false};
}

static void draw_floor(const Site *site, Rect box, int sort)
{
    (void)sort;
    const Verge verge = verge_of(site, box, box.min.y);
    site->building->floor(&verge);
}

static void draw_ceiling(const Site *site, Rect box, int sort)
{
    (void)sort;
    const Verge verge = verge_of(site, box, box.max.y);
    draw_verge_band(&verge, side_pen(site).colour, 0, -rim_width(site));
    site->building->ceiling(&verge);
}

void draw_tiles(const Site *site)
{
    for_patches(site, sort_by_depth, draw_solid);
    for_patches(site, sort_left_sides, draw_side);
    for_patches(site, sort_right_sides, draw_side);
    Site around = *site;
    around.area = trim_area(site->area);
    for_patches(&around, sort_ceilings, draw_ceiling);
    for_patches(&around, sort_floors, draw_floor);
}
