/* Tiles in their theme's material, which darken inward and have trim on their open edges. */
#pragma once

#include "view/gfx/canvas.h"

typedef struct Site Site;

void draw_tiles(const Site *site);

/* A bevelled block, for fixtures. */
void draw_panel(Canvas *canvas, Rect box, Colour colour);

/* draw_walls.c: the dim walls behind rooms, with pillars, windows and lamps. */
void draw_walls(const Site *site);
