/* The dim walls behind a bunker's rooms: pillars, pipes, windows and lamps. */
#pragma once

#include "view/world/draw_tiles.h"

void draw_walls(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area);
