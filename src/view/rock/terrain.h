/* A level's rock as it is being shown, and the questions that its meshes are made from. */
#pragma once

#include "game/level/level.h"
#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"

enum {
    NO_ROCK = -1
};

typedef struct {
    const Level *level;
    Palette palette;
    BrokenShards broken;
    int *broken_at; /* for each shard, the tick of the view's clock at which it broke, or 0 */
    Grid edges;
    /* A grid gives an item once for each cell, so these hold the query that last saw each one. */
    unsigned *triangle_seen, *edge_seen, query;
} Terrain;

/* With nothing broken. The level must outlive it. */
void terrain_init(Terrain *terrain, const Level *level, const Palette *palette);
void terrain_free(Terrain *terrain);

/* Goes through the items of a grid that may touch an area, once each. */
typedef struct {
    const Grid *grid;
    unsigned *seen, query;
    CellRange range;
    int row, left;
    const int *items;
} Visit;

Visit visit_triangles(Terrain *terrain, Rect area);
Visit visit_edges(Terrain *terrain, Rect area);

/* -1 at the end. */
int visit_next(Visit *visit);

/* NO_SHARD where no rock was cut up. */
int terrain_shard_at(const Terrain *terrain, Vec2 point);

/* The Material that is seen at a point, or NO_ROCK. */
int terrain_material_at(const Terrain *terrain, Vec2 point);

/* How far a point lay inside the intact rock's triangles, up to `deepest`; 0 in the open. */
float terrain_depth_at(Terrain *terrain, Vec2 point, float deepest);

/* The Material of a tile that is drawn as rock, or NO_ROCK for one that is empty, or is hard and
 * whole and so is drawn as part of a building. */
int terrain_tile_material(const Terrain *terrain, int column, int row);

/* The tiles of the map that an area touches; an empty range if there are none. */
CellRange terrain_tiles_in(const Terrain *terrain, Rect area);

/* From the back: where two overlap, the one that outlasts the other is seen. */
extern const Material MATERIAL_ORDER[MATERIAL_COUNT];
