/* Materials, areas and holes in flat colours, for pictures of a whole level. */
#pragma once

#include "game/level/level.h"
#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"
#include "view/rock/areas.h"

/* Of each, those that are not hard. */
void chart_triangles(Canvas *canvas, const Level *level, const Palette *palette);
void chart_tiles(Canvas *canvas, const Level *level, const Palette *palette);

/* Paints out what is broken. `holes` must lie within the level's shards. */
void chart_holes(Canvas *canvas, const Level *level, const BrokenShards *holes, Colour colour);

/* How far liquids have risen above their rest. */
void chart_tides(Canvas *canvas, const Level *level, const Palette *palette,
                 const AreaStates *states, int tick);
