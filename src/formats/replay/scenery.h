/* A Level as a replay keeps it. Whatever the game worked out for itself is stored too: the kind,
 * the bounds, the hash and the automatic placements. So no change to those rules alters a replay,
 * and only the rock's edges and grid are built afresh. */
#pragma once

#include "base/bytes.h"
#include "game/level/level.h"

void scenery_write(const Level *level, Bytes *output);

/* On failure there is nothing to free. */
bool scenery_read(Level *level, const Bytes *input);
