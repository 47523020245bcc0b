/* Who can see what. */
#pragma once

#include "game/physics/solids.h"

/* Whether the straight line between two points is free of tiles, triangles and solid entities. It
 * is the same from either end, never slips between tiles that meet at a corner, and is blocked when
 * an end is inside something or out of bounds. */
bool sight_is_clear(const Solids *solids, Vec2 from, Vec2 to);
