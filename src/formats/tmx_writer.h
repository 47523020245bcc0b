/* From a Level to a Tiled map. */
#pragma once

#include "base/bytes.h"
#include "game/level/level.h"

/* Appends the map's XML, which leaves out automatic placements. `tiles_image` is the path by which
 * Tiled is to find the template's tiles.png. False only if libxml2 fails. */
bool tmx_write(Bytes *xml, const Level *level, const char *tiles_image);
