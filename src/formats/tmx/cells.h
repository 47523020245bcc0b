/* A walk over the tiles of a layer, and what each one is in the game. */
#pragma once

#include "formats/tmx/map.h"

typedef enum {
    CELL_SCENERY, /* left out */
    CELL_BACKDROP,
    CELL_SOLID,
    CELL_ENTITY,
} CellUse;

/* Start it zeroed, but for the map and the layer. */
typedef struct {
    const Map *map;
    const Layer *layer;
    int patch, index; /* where the walk goes on from */
    long long column, row;
    uint32_t gid;
    TileInfo tile;
    CellUse use;
} Cell;

/* Moves to the next cell that has a tile, row by row; false after the last. */
bool cell_next(Cell *cell);
