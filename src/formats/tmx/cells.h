/* A walk over the tiles of a layer, and what each one is in the game. */
#pragma once

#include "formats/tmx/outline.h"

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
    int patch, index;      /* where the walk goes on from */
    long long column, row; /* with the offsets of its layer and its tileset, to the nearest tile */
    const TileInfo *tile;
    unsigned flips;
    Tile look;
    CellUse use;
    Point shift; /* its tileset's offset, in tiles */
    long long whole_shift_x, whole_shift_y;
} Cell;

/* Moves to the next cell that has a tile, row by row; false after the last. */
bool cell_next(Cell *cell);

/* Where Tiled draws the tile's picture: up and to the right from the cell's bottom-left corner. */
Bounds cell_picture(const Cell *cell);

/* Whether that is the cell and no more. */
bool cell_fits(const Cell *cell);
