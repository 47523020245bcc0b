/* Breaking rock, and growing it back. Rock changes only in a tick that counts. */
#pragma once

#include "game/physics/solids.h"

/* Breaks the shards whose centres are in the circle, or else the nearest, and any crumbs that this
 * leaves hanging. Volatile ones light fuses for the seat. Lumps are chipped. */
void rock_break(const Step *step, Circle crater, int seat);

/* Gives a few shards their chance to grow back: from the rock beside them, and where nothing is. */
void rock_regrow(const Step *step);
