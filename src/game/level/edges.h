/* Finding where rock meets open space. */
#pragma once

#include "game/level/world.h"

/* Fills in the edges of a world whose triangles and grid are built. False if that takes more than a
 * fixed number of comparisons for each triangle. */
bool edges_find(World *world, const Tilemap *tiles, Rect bounds);
