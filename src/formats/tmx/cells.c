#include "formats/tmx/cells.h"

#include <math.h>

static CellUse use_of(const Cell *cell)
{
    const Traits *traits = &cell->tile->traits;
    const bool solid = cell->layer->solid || tile_collides(cell->map, cell->tile);
    if (traits->kind != ENTITY_NONE && !(solid && traits->names_a_wall)) {
        return CELL_ENTITY;
    }
    if (traits->is_backdrop) {
        return CELL_BACKDROP;
    }
    if (solid) {
        return CELL_SOLID;
    }
    return cell->layer->roles & ROLE_BACKDROP ? CELL_BACKDROP : CELL_SCENERY;
}

/* In pixels, on a tile layer. */
static Point drawn_size(const Map *map, const TileInfo *tile)
{
    const Point own = tile_size_on(map, tile);
    return tile->fits_grid ? tile_fitted(tile, own, map->tile_size) : own;
}

static void take_tile(Cell *cell, const TileInfo *tile)
{
    cell->tile = tile;
    cell->use = use_of(cell);
    cell->shift = tile->offset;
    cell->whole_shift_x = cell->whole_shift_y = 0;
    if (tile->offset.x != 0 || tile->offset.y != 0) {
        const Point grid = cell->map->tile_size;
        const Point own = tile_size_on(cell->map, tile);
        const Point drawn = drawn_size(cell->map, tile);
        cell->shift = (Point){tile->offset.x * drawn.x / (own.x * grid.x),
                              tile->offset.y * drawn.y / (own.y * grid.y)};
        /* A picture of another size is offset to sit over its cell, not to leave it. */
        if (drawn.x == grid.x && drawn.y == grid.y) {
            cell->whole_shift_x = llround(cell->shift.x);
            cell->whole_shift_y = llround(cell->shift.y);
        }
    }
}

bool cell_next(Cell *cell)
{
    for (; cell->patch < cell->layer->patch_count; cell->patch++, cell->index = 0) {
        const Patch *patch = &cell->layer->patches[cell->patch];
        if (cell->index < patch->tile_count) {
            const PaintedTile *painted = &patch->tiles[cell->index++];
            if (painted->tile != cell->tile) {
                take_tile(cell, painted->tile);
            }
            cell->column = patch->column + painted->column + cell->whole_shift_x;
            cell->row = patch->row + painted->row + cell->whole_shift_y;
            cell->flips = painted->flips;
            cell->look = painted->look;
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
    const double left = (double)(cell->column - cell->whole_shift_x) + cell->shift.x + margin.x;
    const double bottom = (double)(cell->row + 1 - cell->whole_shift_y) + cell->shift.y - margin.y;
    return (Bounds){{left, bottom - size.y}, {left + size.x, bottom}};
}

bool cell_fits(const Cell *cell)
{
    const Point drawn = drawn_size(cell->map, cell->tile);
    return drawn.x == cell->map->tile_size.x && drawn.y == cell->map->tile_size.y &&
           cell->shift.x == (double)cell->whole_shift_x &&
           cell->shift.y == (double)cell->whole_shift_y;
}
