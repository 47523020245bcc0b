/* A grid of tiles whose top-left corner is the origin. */
#pragma once

#include <stdint.h>

#include "base/rect.h"
#include "game/level/material.h"
#include "game/units.h"

enum {
    TILE_LOOKS = 127
};

/* Above 0 is solid, below 0 is backdrop, and the size picks the look. */
typedef int8_t Tile;

typedef struct {
    int columns, rows;  /* both 0 in a zone without tiles */
    Tile *cells;        /* row by row from the top */
    uint8_t *materials; /* the Material of each cell; MATERIAL_HARD unless it is solid */
} Tilemap;

static inline bool tilemap_holds(const Tilemap *map, int column, int row)
{
    return column >= 0 && column < map->columns && row >= 0 && row < map->rows;
}

/* 0 off the map. */
static inline Tile tilemap_at(const Tilemap *map, int column, int row)
{
    return (Tile)(tilemap_holds(map, column, row) ? map->cells[row * map->columns + column] : 0);
}

static inline bool tilemap_solid(const Tilemap *map, int column, int row)
{
    return tilemap_at(map, column, row) > 0;
}

/* The column or row that a coordinate falls in. */
static inline int tile_index(float coordinate)
{
    return floor_to_int(coordinate / TILE_SIZE);
}

static inline Rect tile_box(int column, int row)
{
    return rect_at(vec2((float)(column * TILE_SIZE), (float)(row * TILE_SIZE)),
                   vec2(TILE_SIZE, TILE_SIZE));
}

int tilemap_count_solid(const Tilemap *map);
