/* Which tiles are drawn as walls, and which have a wall behind them. */
#pragma once

#include "game/level/tilemap.h"

/* Start it with tile_looks_create(). The tilemap must outlive it. */
typedef struct {
    const Tilemap *map;
    bool has_backdrop;    /* a level with none of its own gets one in its rooms and shafts */
    const Tilemap *built; /* the map without the tiles that are drawn as rock */
} TileLooks;

TileLooks tile_looks_create(const Tilemap *map);

/* Whether draw_tiles() draws it, and back walls and trim may rely on it. */
bool tile_is_built(const TileLooks *looks, int column, int row);

bool tile_has_backdrop(const TileLooks *looks, int column, int row);
