/* The look of a level's triangles, and of the rock beyond its bounds. They are cut into facets by
 * one lattice over the whole world, so triangles that overlap or meet show no seam. */
#pragma once

#include "game/level/level.h"
#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"

typedef struct Rock Rock;

/* Facets are cut when first seen, so this is quick for any level, which must outlive the result. */
Rock *rock_create(const Level *level, const Palette *palette);
void rock_destroy(Rock *rock);

void rock_draw(Rock *rock, Canvas *canvas, Rect area);

/* The lit edges, which go over tiles too. */
void rock_draw_rims(Rock *rock, Canvas *canvas, Rect area);
