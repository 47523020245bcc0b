/* The look of a level's triangles, of the rock beyond its bounds, and of tiles that are not hard
 * and whole. It keeps a mesh for each square of the world, and remakes those where rock changes. */
#pragma once

#include "game/level/level.h"
#include "view/effects/particles.h"
#include "view/gfx/palette.h"

typedef struct Rock Rock;

/* Meshes are made when first seen, so this is quick for any level, which must outlive the result.
 */
Rock *rock_create(const Level *level, const Palette *palette);
void rock_destroy(Rock *rock);

/* Call it once for each scene. Shards that have broken since the last fly off as `debris`, and
 * those that are back ease in. After a jump in time, pass NULL, and the rock is simply as it is. */
void rock_step(Rock *rock, const BrokenShards *broken, Particles *debris);

/* The holes that are shown, all of them within the level's shards. */
const BrokenShards *rock_holes(const Rock *rock);

/* The level's tiles without those that are drawn as rock. It changes as hard tiles break. */
const Tilemap *rock_built_tiles(const Rock *rock);

/* What lies behind a building's tiles: triangles, with their lit edges. */
void rock_draw(Rock *rock, Canvas *canvas, Rect area);

/* What lies over them: tiles of rock, with their lit edges, and shards that are growing back. */
void rock_draw_tiles(Rock *rock, Canvas *canvas, Rect area);
