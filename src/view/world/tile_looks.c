#include "view/world/tile_looks.h"

#include <stdlib.h>

enum {
    TALLEST_ROOM = 7,
    TALLEST_SHAFT = 20,
    WIDEST_SHAFT = 4,
    THICKEST_PLUG = 16
};

TileLooks tile_looks_create(const Tilemap *map)
{
    TileLooks looks = {.map = map, .built = map};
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

bool tile_is_built(const TileLooks *looks, int column, int row)
{
    return tilemap_solid(looks->built, column, row);
}

static bool open_tile_has_backdrop(const TileLooks *looks, int column, int row)
{
    const Tilemap *map = looks->map;
    if (looks->has_backdrop || tilemap_at(map, column, row) != 0) {
        return tilemap_at(map, column, row) < 0;
    }
    return is_indoors(map, column, row, TALLEST_ROOM) ||
           (is_indoors(map, column, row, TALLEST_SHAFT) && has_room_beside(map, column, row, -1) &&
            has_room_beside(map, column, row, 1));
}

/* Behind rock that may be dug away, a room's wall goes on if it is on every open side. */
bool tile_has_backdrop(const TileLooks *looks, int column, int row)
{
    const Tilemap *map = looks->map;
    if (!tilemap_solid(map, column, row) || tile_is_built(looks, column, row)) {
        return open_tile_has_backdrop(looks, column, row);
    }
    bool walled = false;
    for (int step = -1; step <= 1; step += 2) {
        int beside = column + step;
        while (tilemap_solid(map, beside, row) && abs(beside - column) < THICKEST_PLUG) {
            beside += step;
        }
        if (tilemap_holds(map, beside, row) && !tilemap_solid(map, beside, row)) {
            if (!open_tile_has_backdrop(looks, beside, row)) {
                return false;
            }
            walled = true;
        }
    }
    return walled;
}
