/* Finds the spawns whose players could never meet the others. */
#pragma once

#include "game/spawns.h"
#include "nav/atlas.h"

/* `arrivals` has what each placement brings in, and ENTITY_NONE if it is buried or is no spawn.
 * Sets `unusable` on each spawn outside the main group, and clears it on the rest. The main group
 * is that of the automatic spawns, or else the one with the most spawns, and then the most room.
 * Doors count as open. Returns the group's size. */
int cut_off_mark(Level *level, const Arrival *arrivals, Atlas *atlas);
