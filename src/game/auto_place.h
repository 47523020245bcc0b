/* Spawns, pickups and pads for a zone that names none. */
#pragma once

#include "game/level.h"

/* Adds up to MAX_AUTOMATIC placements, spread evenly over the largest open space. A zone with only
 * one usable spawn gets more too, since rivals cannot share one. False if there is nowhere to play.
 */
bool auto_place(Level *level);
