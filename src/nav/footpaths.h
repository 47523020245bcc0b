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
    int forgotten;        /* of those links */
    int64_t effort;       /* ticks rehearsed so far; one in a crowded place counts as several */
    int64_t work;         /* the same, as nav/work.h counts */
    int64_t work_allowed; /* for the foothold in hand */
    bool guessed;         /* some foothold has only the links of footpaths_guess() */
} Footpaths;

/* The level must outlive them. */
void footpaths_build(Footpaths *paths, const Level *level, const MoveTuning *tuning);
void footpaths_free(Footpaths *paths);

/* As footholds_follow_rock(). Call it before any exploring. */
void footpaths_follow_rock(Footpaths *paths, const BrokenShards *rock);

/* Makes a foothold unexplored again. */
void footpaths_forget(Footpaths *paths, int foothold);

/* Finds some of an unexplored foothold's links: all of a floor's, but a platform takes many calls.
 */
void footpaths_explore(Footpaths *paths, int foothold);

/* Explores until the foothold is done, or `work` reaches the limit, and says whether it is done. */
bool footpaths_explore_within(Footpaths *paths, int foothold, int64_t limit);

/* Finishes a foothold without rehearsal, by linking it to the floors a step to each side. */
void footpaths_guess(Footpaths *paths, int foothold);

/* The quickest link to each foothold that one manoeuvre reaches. The result lasts until the next
 * call. */
const NavLink *footpaths_from(Footpaths *paths, int foothold, int *count);
