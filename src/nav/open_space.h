/* The part of a zone where play can go on: its largest connected open space. */
#pragma once

#include "nav/clearance.h"

/* Centres of ships or pilots. Free `items` when done. */
typedef struct {
    Vec2 *items;
    int count, capacity;
} Spots;

/* Places with room to spare for a ship, or failing that with just enough. */
Spots open_space_in_air(const Clearance *ships);

/* The largest group of floors that a pilot can travel between in both directions. */
Spots open_space_on_foot(const Level *level);

/* Level floors under the open air, where a ship could stand. */
Spots open_space_for_pads(const Level *level, const Clearance *ships);
