/* Maps made in the Tiled editor. */
#pragma once

#include "formats/reading.h"
#include "game/level/draft.h"

/* Whether a decoded source is XML or JSON. */
bool tmx_recognises(const Source *source);

/* Adds the map to the draft and fills in the reading's solid_rule and shaped_tiles. Tilesets,
 * templates and the project are opened beside the source's path. */
bool tmx_read(Draft *draft, Source *source, Reading *reading);
