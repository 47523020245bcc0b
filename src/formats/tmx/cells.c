#include "formats/tmx/cells.h"

#include "base/letter_case.h"

static CellUse use_of(const Cell *cell)
{
    const Traits *traits = &cell->tile.traits;
    const bool solid = cell->layer->solid || (cell->map->tiles_collide && traits->collides);
    if (traits->kind != ENTITY_NONE && !(solid && traits_name_a_wall(traits))) {
        return CELL_ENTITY;
    }
    if (traits->class_name && equal_ignoring_case(traits->class_name, "backdrop")) {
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
        while (cell->index < patch->columns * patch->rows) {
            const int index = cell->index++;
            const uint32_t gid = patch->gids[index];
            if ((gid & GID_MASK) == 0) {
                continue;
            }
            cell->column = patch->column + index % patch->columns;
            cell->row = patch->row + index / patch->columns;
            if (gid != cell->gid) {
                cell->gid = gid;
                cell->tile = tilesets_find(&cell->map->tilesets, gid);
                cell->use = use_of(cell);
            }
            return true;
        }
    }
    return false;
}
