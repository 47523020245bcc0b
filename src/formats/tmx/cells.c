#include "formats/tmx/cells.h"

#include <math.h>

#include "formats/tmx/doubts.h"

/* In pixels, on a tile layer. */
static Point drawn_size(const Map *map, const TileInfo *tile)
{
    const Point own = tile_size_on(map, tile);
    return tile->fits_grid ? tile_fitted(tile, own, map->tile_size) : own;
}

static bool is_cell_sized(const Map *map, const TileInfo *tile)
{
    const Point drawn = drawn_size(map, tile);
    return drawn.x == map->tile_size.x && drawn.y == map->tile_size.y;
}

/* Its tileset's offset, in cells. */
static Point exact_shift(const Map *map, const TileInfo *tile)
{
    const Point own = tile_size_on(map, tile);
    const Point drawn = drawn_size(map, tile);
    return (Point){tile->offset.x * drawn.x / (own.x * map->tile_size.x),
                   tile->offset.y * drawn.y / (own.y * map->tile_size.y)};
}

/* A picture of another size is offset to sit over its cell, not to leave it. */
static Point whole_shift(const Map *map, const TileInfo *tile)
{
    const Point shift = exact_shift(map, tile);
    const bool moves = is_cell_sized(map, tile) && fabs(shift.x) < MAX_TILES_ACROSS &&
                       fabs(shift.y) < MAX_TILES_ACROSS;
    return moves ? (Point){round(shift.x), round(shift.y)} : (Point){0, 0};
}

PaintedTile cell_painted_with(const Map *map, uint32_t gid)
{
    long long id = 0;
    const TileInfo *tile = tilesets_find(&map->tilesets, gid, &id);
    const Traits *traits = &tile->traits;
    PaintedTile painted = {.tile = tile,
                           .look = (Tile)(id % TILE_LOOKS + 1),
                           .marks = {.is_entity = traits->kind != ENTITY_NONE,
                                     .names_a_wall = traits->names_a_wall,
                                     .is_backdrop = traits->is_backdrop,
                                     .collides = traits->collides,
                                     .has_shapes = tile->shapes != NULL,
                                     .is_doubtful = traits_are_doubtful(traits),
                                     .fits = is_cell_sized(map, tile)}};
    if (tile->offset.x != 0 || tile->offset.y != 0) {
        const Point exact = exact_shift(map, tile);
        const Point whole = whole_shift(map, tile);
        painted.column = (int16_t)whole.x;
        painted.row = (int16_t)whole.y;
        painted.marks.fits = painted.marks.fits && exact.x == whole.x && exact.y == whole.y;
    }
    return painted;
}

bool cell_collides(const Cell *cell)
{
    return cell->layer->solid || (cell->map->tiles_collide && cell->marks.collides) ||
           (cell->map->shapes_collide && cell->marks.has_shapes);
}

static CellUse use_of(const Cell *cell)
{
    const bool solid = cell_collides(cell);
    if (cell->marks.is_entity && !(solid && cell->marks.names_a_wall)) {
        return CELL_ENTITY;
    }
    if (cell->marks.is_backdrop) {
        return CELL_BACKDROP;
    }
    if (solid) {
        return CELL_SOLID;
    }
    return cell->layer->roles & ROLE_BACKDROP ? CELL_BACKDROP : CELL_SCENERY;
}

bool cell_next(Cell *cell)
{
    for (; cell->patch < cell->layer->patch_count; cell->patch++, cell->index = 0) {
        const Patch *patch = &cell->layer->patches[cell->patch];
        if (cell->index < patch->tile_count) {
            const PaintedTile *painted = &patch->tiles[cell->index++];
            cell->column = patch->column + painted->column;
            cell->row = patch->row + painted->row;
            cell->tile = painted->tile;
            cell->marks = painted->marks;
            cell->flips = painted->flips;
            cell->look = painted->look;
            cell->use = use_of(cell);
            return true;
        }
    }
    return false;
}

Bounds cell_picture(const Cell *cell)
{
    const Point grid = cell->map->tile_size;
    const Point drawn = drawn_size(cell->map, cell->tile);
    const bool swapped = cell->flips & FLIP_DIAGONAL;
    const Point size = {(swapped ? drawn.y : drawn.x) / grid.x,
                        (swapped ? drawn.x : drawn.y) / grid.y};
    const Point margin =
        cell->tile->fits_grid ? (Point){(1 - size.x) / 2, (1 - size.y) / 2} : (Point){0, 0};
    const Point exact = exact_shift(cell->map, cell->tile);
    const Point whole = whole_shift(cell->map, cell->tile);
    const double left = (double)cell->column - whole.x + exact.x + margin.x;
    const double bottom = (double)(cell->row + 1) - whole.y + exact.y - margin.y;
    return (Bounds){{left, bottom - size.y}, {left + size.x, bottom}};
}
