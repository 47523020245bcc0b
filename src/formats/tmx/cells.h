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
    TileMarks marks;
    unsigned flips;
    Tile look;
    CellUse use;
} Cell;

/* That tile, as it would be in the top-left cell of a patch, with no flips. */
PaintedTile cell_painted_with(const Map *map, uint32_t gid);

/* Whether the rule for walls takes it in, whatever its class. */
bool cell_collides(const Cell *cell);

/* Moves to the next cell that has a tile, row by row; false after the last. */
bool cell_next(Cell *cell);

/* Where Tiled draws the tile's picture: up and to the right from the cell's bottom-left corner. */
Bounds cell_picture(const Cell *cell);
