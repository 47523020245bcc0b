#include "view/world/draw_tiles.h"

#include "game/level/grid.h"
#include "view/gfx/noise.h"
#include "view/gfx/shapes.h"

enum {
    TALLEST_ROOM = 7,
    DEEPEST_SHADE = 3,
    TALLEST_SHAFT = 20,
    WIDEST_SHAFT = 4,
    MARKINGS = 9
};

static const float GROUT = 4;
static const float BEVEL = 3;

TileLooks tile_looks_create(const Tilemap *map)
{
    TileLooks looks = {.map = map};
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        looks.has_backdrop |= map->cells[cell] < 0;
    }
    return looks;
}

static int tiles_to_solid(const Tilemap *map, int column, int row, int step, int furthest)
{
    int distance = 1;
    while (distance <= furthest && !tilemap_solid(map, column, row + distance * step)) {
        distance++;
    }
    return distance;
}

/* Whether it is solid, or has a roof and a floor at most `height` tiles apart. */
static bool is_indoors(const Tilemap *map, int column, int row, int height)
{
    return tilemap_solid(map, column, row) || tiles_to_solid(map, column, row, -1, height) +
                                                      tiles_to_solid(map, column, row, 1, height) <=
                                                  height + 1;
}

static bool has_room_beside(const Tilemap *map, int column, int row, int step)
{
    for (int distance = 1; distance <= WIDEST_SHAFT; distance++) {
        if (is_indoors(map, column + distance * step, row, TALLEST_ROOM)) {
            return true;
        }
    }
    return false;
}

bool tile_has_backdrop(const TileLooks *looks, int column, int row)
{
    const Tilemap *map = looks->map;
    if (looks->has_backdrop || tilemap_at(map, column, row) != 0) {
        return tilemap_at(map, column, row) < 0;
    }
    return is_indoors(map, column, row, TALLEST_ROOM) ||
           (is_indoors(map, column, row, TALLEST_SHAFT) && has_room_beside(map, column, row, -1) &&
            has_room_beside(map, column, row, 1));
}

static CellRange tiles_in(const Tilemap *map, Rect area)
{
    return (CellRange){maxi(tile_index(area.min.x), 0), maxi(tile_index(area.min.y), 0),
                       mini(tile_index(area.max.x), map->columns - 1),
                       mini(tile_index(area.max.y), map->rows - 1)};
}

void for_tiles(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area,
               DrawTile *draw)
{
    const CellRange range = tiles_in(looks->map, area);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            draw(canvas, looks, palette, column, row);
        }
    }
}

void draw_part(Canvas *canvas, Rect box, float x, float y, float width, float height, Colour colour)
{
    canvas_rect(canvas, rect_at(vec2_add(box.min, vec2(x, y)), vec2(width, height)), colour);
}

/* Its parts lie side by side, so that hardly a pixel is filled twice. */
void draw_panel(Canvas *canvas, Rect box, Colour colour, int look)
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
    for (int i = 0; i < 3 && look % MARKINGS == 3; i++) {
        draw_part(canvas, box, 18, 22 + 8 * (float)i, 28, 3, dark);
    }
    for (int i = 0; i < 4 && look % MARKINGS == 5; i++) {
        draw_part(canvas, box, i & 1 ? 48 : 12, i & 2 ? 48 : 12, 4, 4, dark);
    }
    if (look % MARKINGS == 7) {
        draw_part(canvas, box, 16, 16, 32, 32, colour_shade(colour, 0.86f));
    }
}

static bool is_open(const Tilemap *map, int column, int row)
{
    return tilemap_holds(map, column, row) && !tilemap_solid(map, column, row);
}

static int depth_of(const Tilemap *map, int column, int row)
{
    int depth = 0;
    for (int reach = 1; reach <= DEEPEST_SHADE; reach++, depth++) {
        if (is_open(map, column, row - reach) || is_open(map, column - reach, row) ||
            is_open(map, column + reach, row) || is_open(map, column, row + reach)) {
            break;
        }
    }
    return depth;
}

static void draw_solid(Canvas *canvas, const TileLooks *looks, const Palette *palette, int column,
                       int row)
{
    const int tile = (int)tilemap_at(looks->map, column, row);
    if (tile > 0) {
        const float light =
            1 - 0.19f * (float)depth_of(looks->map, column, row) - 0.07f * noise(column, row, 1);
        /* Plain tiles are marked at random, so that a level with one look is not blank. */
        const int look = tile == 1 ? (int)(noise(column, row, 2) * 2 * MARKINGS) : tile;
        draw_panel(canvas, tile_box(column, row), colour_shade(palette->tile, light),
                   tile == 1 && look > MARKINGS ? 0 : look);
    }
}

static void draw_lit_edges(Canvas *canvas, const TileLooks *looks, const Palette *palette,
                           int column, int row)
{
    const Tilemap *map = looks->map;
    if (!tilemap_solid(map, column, row)) {
        return;
    }
    const Rect box = tile_box(column, row);
    const Colour side = colour_mix(palette->tile, palette->tile_rim, 0.45f);
    const float width = maxf(2, 1 / canvas->transform.scale);
    if (is_open(map, column - 1, row)) {
        draw_part(canvas, box, 0, 0, width, TILE_SIZE, side);
    }
    if (is_open(map, column + 1, row)) {
        draw_part(canvas, box, TILE_SIZE - width, 0, width, TILE_SIZE, side);
    }
    if (is_open(map, column, row + 1)) {
        draw_part(canvas, box, 0, TILE_SIZE - width, TILE_SIZE, width, side);
    }
    if (is_open(map, column, row - 1)) {
        draw_part(canvas, box, 0, 0, TILE_SIZE, width + 2, palette->tile_rim);
    }
}

void draw_tiles(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area)
{
    canvas_set_opaque(canvas, true);
    for_tiles(canvas, looks, palette, area, draw_solid);
    for_tiles(canvas, looks, palette, area, draw_lit_edges);
    canvas_set_opaque(canvas, false);
}
