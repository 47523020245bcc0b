/* The part of a zone where play can go on: its largest connected open space. */
#pragma once

#include "nav/atlas.h"

/* Centres of ships or pilots. Free `items` when done. */
typedef struct {
    Vec2 *items;
    int count, capacity;
} Spots;

/* Places with room to spare for a ship, or failing that with just enough. */
Spots open_space_in_air(const Clearance *ships);

/* The largest group of floors that a pilot can travel between in both directions. */
Spots open_space_on_foot(Atlas *atlas);

/* Level floors under the open air, where a ship could stand. */
Spots open_space_for_pads(Atlas *atlas);

/* Whether the largest open space is too small to play in, or is a mere crack in the level. `box` is
 * set to what encloses it. */
bool open_space_is_cramped(Atlas *atlas, Rect *box);
