/* A zone's rock: triangles, the grid over them, and the edges where rock meets open space. */
#pragma once

#include "base/geometry.h"
#include "game/level/grid.h"
#include "game/level/tilemap.h"

typedef struct {
    Triangle *triangles; /* clockwise on the screen; they may overlap */
    uint8_t *materials;  /* the Material of each */
    int triangle_count;
    Grid grid;
    /* The stretches of triangle sides, and of the bounds, that no other triangle or solid tile
     * buries. vec2_perp(to - from) points out of the rock. */
    Segment *edges;
    int edge_count;
} World;

/* Copies and indexes the triangles, as hard rock. False, with nothing to free, when so many crowd
 * together that finding the edges would take time out of all proportion to their number. `crowded`
 * is then where it was worst. */
bool world_build(World *world, const Triangle *triangles, int count, const Tilemap *tiles,
                 Rect bounds, Vec2 *crowded);
void world_free(World *world);

/* For world_build(). Fills in the edges of a world whose triangles and grid are built. False if
 * that takes more than a fixed number of comparisons for each triangle. */
bool edges_find(World *world, const Tilemap *tiles, Rect bounds, Vec2 *crowded);
