/* Where the game's files are. */
#pragma once

#include "base/path.h"

/* A file or folder that ships with the game, such as "data/zones", wherever it was started from.
 * Those beside the executable come first, as in a checkout; then those installed with it. */
Path folders_asset(const char *name);

/* Where settings and the player's zones live: `chosen`, or the system's place for them if that is
 * NULL. Empty if the system has none. */
Path folders_settings(const char *chosen);
