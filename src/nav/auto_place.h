/* Spawns, pickups and pads for a zone that names none. */
#pragma once

#include "game/level/level.h"

/* level_build(), and then up to MAX_AUTOMATIC placements spread evenly over the largest open space.
 * A level with only one usable spawn gets more too, since rivals cannot share one. Spawns that are
 * buried or cut off, and buried bosses, are marked unusable. It fails if
 * there is nowhere to play. */
bool level_build_playable(Level *level, const Draft *draft, const char *source,
                          Diagnostics *diagnostics);
