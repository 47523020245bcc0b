/* Which manoeuvre leads from which foothold to which. Links are found by rehearsal the first time a
 * foothold is asked about, so a large zone costs only as much as is explored of it. */
#pragma once

#include "nav/footholds.h"

typedef struct {
    int to;
    int ticks;
    uint8_t manoeuvre;
    bool on_ground; /* a walk that never leaves the floor */
    /* The placements in the way, to be shot or unlocked first, or NO_PLACEMENT. */
    int16_t breakable, door;
} NavLink;

typedef struct {
    int first, count;
    int moments_tried; /* of a platform's trip */
    bool explored;
} NavLinkRange;

typedef struct {
    Footholds footholds;
    NavLinkRange *ranges;
    NavLink *links;
    int link_count, link_capacity;
    int64_t effort; /* ticks rehearsed so far */
} Footpaths;

/* The level must outlive them. */
void footpaths_build(Footpaths *paths, const Level *level, const MoveTuning *tuning);
void footpaths_free(Footpaths *paths);

/* Finds some of an unexplored foothold's links: all of a floor's, but a platform takes many calls.
 */
void footpaths_explore(Footpaths *paths, int foothold);

/* The quickest link to each foothold that one manoeuvre reaches. The result lasts until the next
 * call. */
const NavLink *footpaths_from(Footpaths *paths, int foothold, int *count);
