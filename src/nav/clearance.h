/* A coarse map of where a circle fits and which neighbouring places it can move between. Breakables
 * and platforms count as open, and wherever lava ever reaches as rock. */
#pragma once

#include "game/level/level.h"

enum {
    NO_CELL = -1,
    CELL_SIDES = 4
};

typedef struct {
    Lattice lattice;
    uint8_t *cells;
    int *regions; /* cells with the same number are connected; 0 where the circle does not fit */
    int largest_region;
    float radius;
    Locks shut_doors;         /* as in Solids; none at first */
    bool unfinished;          /* its work ran out, and the cells that were left count as rock */
    int64_t *work;            /* if not NULL, clearance_cell_near() adds its cost */
    const BrokenShards *rock; /* if not NULL, whatever of it can break counts as open */
} Clearance;

void clearance_build(Clearance *map, const Level *level, float radius);

/* For a ship, with a little to spare. */
void clearance_build_for_ships(Clearance *map, const Level *level);

/* The same for one that can dig. `rock` must outlive the map. */
void clearance_build_for_digging(Clearance *map, const Level *level, const BrokenShards *rock);

/* Takes these doors as shut and the rest as open, and numbers the regions afresh. */
void clearance_shut_doors(Clearance *map, const Level *level, Locks shut);

void clearance_free(Clearance *map);

/* The cell that the circle can move to on one of its CELL_SIDES sides, or NO_CELL. */
int clearance_neighbour(const Clearance *map, int cell, int side);

/* Whether there would be room for one twice as wide. */
bool clearance_is_roomy(const Clearance *map, int cell);

/* The nearest cell within `reach` where the circle fits and which has a clear line to the point, or
 * NO_CELL. `region` limits the search to one region, unless it is 0. */
int clearance_cell_near(const Clearance *map, const Level *level, Vec2 point, float reach,
                        int region);
