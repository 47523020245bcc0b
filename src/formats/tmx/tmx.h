/* Maps made in the Tiled editor. */
#pragma once

#include "formats/reading.h"
#include "game/level/draft.h"

/* Whether a decoded source is XML, or the JSON that Tiled can also save, which tmx_read() refuses
 * with advice. */
bool tmx_recognises(const Source *source);

/* Adds the map to the draft and fills in the reading's solid_rule. Tilesets and templates are
 * opened beside the source's path. */
bool tmx_read(Draft *draft, Source *source, Reading *reading);
