/* The collision shapes that a tileset gives its tiles, as triangles of the zone. */
#pragma once

#include "formats/tmx/convert.h"

/* Where a tile is drawn, in tiles on the map: its top-left corner, and its two sides from there. */
typedef struct {
    Point corner, across, down;
    unsigned flips;
} TileFrame;

TileShapes *tile_shapes_create(const Map *map);
void tile_shapes_destroy(TileShapes *shapes);

/* False if it has no shapes, they fill it, or, with a warning, they cannot be used. */
bool tile_is_shaped(const Conversion *conversion, const TileInfo *tile);

/* Adds the triangles of a tile that is shaped. False, adding none, if they would pass a limit. */
bool tile_shape_add(const Conversion *conversion, const TileInfo *tile, TileFrame frame);
