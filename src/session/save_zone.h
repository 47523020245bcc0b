/* Writing levels as Tiled maps. */
#pragma once

#include "game/level/level.h"
#include "session/level_library.h"

/* Writes the level as a Tiled map. Warns if that does not read back as the very same level. */
bool save_zone(const Level *level, const char *path, Diagnostics *diagnostics);

/* Saves a LAN host's level among the player's own, unless it is there already, and gives its path.
 * The name is made from the title's plain letters and digits, and no file is replaced. */
bool keep_level(LevelLibrary *library, const Level *level, Path *path, Diagnostics *diagnostics);
