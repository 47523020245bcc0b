/* The measures of variants that the view and the bots go by too. */
#pragma once

#include "game/units.h"

enum {
    POTATO_TICKS = SECONDS(10),
    SWAP_TICKS = SECONDS(15),
    STILL_TICKS = SECONDS(2), /* before keep-moving starts to hurt */
    LAMP_REACH = 6 * TILE_SIZE,
};
