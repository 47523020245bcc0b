/* --save-zone. */
#pragma once

#include "game/level/level.h"

/* Writes the level as a Tiled map. Warns if that does not read back as the very same level. */
bool save_zone(const Level *level, const char *path, Diagnostics *diagnostics);
