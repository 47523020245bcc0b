#include "game/level/tilemap.h"

int tilemap_count_solid(const Tilemap *map)
{
    int count = 0;
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        count += map->cells[cell] > 0;
    }
    return count;
}
