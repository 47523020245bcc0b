/* Tiles: bevelled panels that darken inward. */
#pragma once

#include "game/level/tilemap.h"
#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"

/* Start it with tile_looks_create(). The tilemap must outlive it. */
typedef struct {
    const Tilemap *map;
    bool has_backdrop; /* a level with none of its own gets one in its rooms and shafts */
} TileLooks;

TileLooks tile_looks_create(const Tilemap *map);

bool tile_has_backdrop(const TileLooks *looks, int column, int row);

typedef void DrawTile(Canvas *canvas, const TileLooks *looks, const Palette *palette, int column,
                      int row);

/* Calls `draw` for each tile of the area. */
void for_tiles(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area,
               DrawTile *draw);

/* A rectangle, placed from the corner of `box`. */
void draw_part(Canvas *canvas, Rect box, float x, float y, float width, float height,
               Colour colour);

void draw_tiles(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area);

/* One panel. `look` picks its markings. */
void draw_panel(Canvas *canvas, Rect box, Colour colour, int look);

/* draw_walls.c: the dim walls behind a bunker's rooms, with pillars, pipes, windows and lamps. */
void draw_walls(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area);
