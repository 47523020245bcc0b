/* How a wave's guards come in: a rift opens, with time to see it, and a squad steps through. */
#pragma once

#include "game/types.h"
#include "game/units.h"

enum {
    RIFT_WARNING_TICKS = SECONDS(1)
};

/* Opens a rift when the wave has room for more, and sends its squad. Rifts open at the level's
 * RIFTs, or in one with none at its spawns. */
void rifts_step(const Step *step);
