/* Which manoeuvre leads from which foothold to which. Links are found by rehearsal the first time a
 * foothold is asked about, so a large zone costs only as much as is explored of it. */
#pragma once

#include "game/footholds.h"

typedef struct {
    int to;
    int ticks;
    uint8_t manoeuvre;
    bool on_ground; /* a walk that never leaves the floor */
    bool breaks;    /* a walk through breakables, which must be shot away first */
} Link;

typedef struct {
    int first, count;
    bool explored;
} LinkRange;

typedef struct {
    Footholds footholds;
    LinkRange *ranges;
    Link *links;
    int link_count, link_capacity;
} Footpaths;

/* The level must outlive them. */
void footpaths_build(Footpaths *paths, const Level *level);
void footpaths_free(Footpaths *paths);

/* The quickest link to each foothold that one manoeuvre reaches. The result lasts until the next
 * call. */
const Link *footpaths_from(Footpaths *paths, int foothold, int *count);
