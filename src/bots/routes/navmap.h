/* The maps that bots share. */
#pragma once

#include "bots/routes/search.h"
#include "game/tuning.h"
#include "nav/clearance.h"
#include "nav/footpaths.h"

enum {
    ROUTE_LENGTH = 96
};

/* A zone that is all on foot has no map of the air, and the other way round. */
typedef struct {
    const Level *level;
    Tuning tuning;
    Clearance air;
    Footpaths foot;
    int *landings;  /* for each foothold, the cell that a ship sets down from, or NO_CELL */
    bool *pitfalls; /* footholds with no way back to a spawn or a pad; known once all are studied */
    Locks locked;   /* the doors that will not open */
    int studied;
    int64_t effort_allowed; /* exploring stops for this tick when foot.effort gets here */
    Search air_search, foot_search;
    BrokenShards rock;   /* as it was last seen */
    bool *stale_columns; /* of footholds, where rock has changed; NULL if none can */
    int next_column;     /* to be looked at again */
} NavMap;

/* Cells or footholds, from where the traveller is. A long route has only its beginning. */
typedef struct {
    int nodes[ROUTE_LENGTH];
    int count, at;
    bool arrives; /* its last node is the goal */
} Route;

/* The result must stay where it is. */
void navmap_create(NavMap *navmap, const Level *level, const Tuning *tuning);
void navmap_destroy(NavMap *navmap);

/* Allows about this many ticks of rehearsal until the next call, and spends half of them on
 * footholds that nobody has asked about yet. So the cost of exploring is spread over many frames.
 */
void navmap_study(NavMap *navmap, int effort);

/* Takes in what has broken or grown back, and mends the floors of a few columns. */
void navmap_follow_rock(NavMap *navmap, const BrokenShards *rock);

void navmap_lock(NavMap *navmap, Locks shut);

/* Says that a platform stands at this phase of its trip, or with NEVER that it runs. */
void navmap_park(NavMap *navmap, int platform, int phase);

/* Whether a link needs a door that is locked, or a platform that is parked elsewhere. */
bool navmap_bars(const NavMap *navmap, int from, const NavLink *link);

/* As footpaths_from(), but NULL if the foothold is unexplored and the allowance is spent. */
const NavLink *navmap_links(NavMap *navmap, int foothold, int *count);

/* The link between two footholds that are next to each other in a route. It leads to
 * NO_FOOTHOLD if the rock has changed, and there is none now. */
NavLink navmap_link(NavMap *navmap, int from, int to);

/* The cell that a ship here is in, or NO_CELL. */
int navmap_cell_at(const NavMap *navmap, Vec2 ship);

/* The region of the air from which a ship can set down on the foothold, or 0. */
int navmap_landing_region(const NavMap *navmap, int foothold);

/* Both cells must be in one region. A cell of soft rock costs `dig_cost` open ones. */
void navmap_air_route(NavMap *navmap, int from, int to, float dig_cost, Route *route);

/* The way that a search found to `end`. */
void route_from_search(Route *route, const Search *search, int end, int goal);

/* Sets a flag for each foothold: whether neither a spawn nor a pad can be reached from it. Explores
 * whatever is still unexplored. */
void pitfalls_find(Footpaths *paths, bool *pitfalls);
