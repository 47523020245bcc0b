/* One view of a level's tiles, and how those that look alike are merged. */
#pragma once

#include "game/level/grid.h"
#include "view/themes/building.h"
#include "view/world/tile_looks.h"

typedef struct Site {
    Pen pen;
    const TileLooks *looks;
    const Palette *palette;
    const Building *building;
    Rect area;
    bool marked; /* carvings and ornaments are drawn, even if the pen is not fine */
} Site;

/* The tiles of the map that the area touches. */
CellRange tiles_in(const Tilemap *map, Rect area);

/* Tiles of one sort look alike. 0 is not drawn. */
typedef int SortTile(const Site *site, int column, int row);
typedef void DrawPatch(const Site *site, Rect box, int sort);

/* Covers the sorted tiles in and just around the site with rectangles: runs along a row, joined to
 * equal runs below them. */
void for_patches(const Site *site, SortTile *sort, DrawPatch *draw);
