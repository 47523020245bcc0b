/* The maps that loading a level consults, each made when it is first wanted. */
#pragma once

#include "nav/clearance.h"
#include "nav/footpaths.h"

/* Start it with only `level` set. The level may gain placements meanwhile, but none that feet meet.
 */
typedef struct {
    const Level *level;
    Clearance ships, pilots;
    Footpaths paths;
} Atlas;

Clearance *atlas_ships(Atlas *atlas);

/* Where a pilot would fit, if it could fly. */
Clearance *atlas_pilots(Atlas *atlas);

Footpaths *atlas_paths(Atlas *atlas);

void atlas_free(Atlas *atlas);
