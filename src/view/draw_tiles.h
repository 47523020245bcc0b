/* Tiles: bevelled panels that darken inward, over a dim backdrop with lamps. */
#pragma once

#include "game/tilemap.h"
#include "view/canvas.h"
#include "view/palette.h"

/* Start it with tile_looks_create(). The map must outlive it. */
typedef struct {
    const Tilemap *map;
    bool
        has_backdrop; /* a map with none of its own gets one wherever there is a roof and a floor */
} TileLooks;

TileLooks tile_looks_create(const Tilemap *map);

bool tile_has_backdrop(const TileLooks *looks, int column, int row);

void draw_backdrop(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area);
void draw_tiles(Canvas *canvas, const TileLooks *looks, const Palette *palette, Rect area);

/* One panel. `look` picks its markings. */
void draw_panel(Canvas *canvas, Rect box, Colour colour, int look);
