/* The maps that bots share, and finding routes over them. */
#pragma once

#include "bots/search.h"
#include "game/clearance.h"
#include "game/footpaths.h"

enum {
    ROUTE_LENGTH = 96,
    MOST_DETOURS = 4
};

/* A zone that is all on foot has no map of the air, and the other way round. */
typedef struct {
    const Level *level;
    Clearance air;
    Footpaths foot;
    Search air_search, foot_search;
    int studied; /* footholds explored ahead of need */
} Atlas;

/* Cells or footholds, from where the traveller is. A long route has only its beginning. */
typedef struct {
    int nodes[ROUTE_LENGTH];
    int count, at;
    bool arrives; /* false if it only gets as near as it can */
} Route;

/* Links that a bot has just failed to follow. */
typedef struct {
    struct {
        int from, to;
    } links[MOST_DETOURS];
    int count;
} Detours;

void atlas_create(Atlas *atlas, const Level *level);
void atlas_destroy(Atlas *atlas);

/* Explores a few more footholds, so that the cost is spread over many ticks. */
void atlas_study(Atlas *atlas, int footholds);

/* The cell that a ship here is in, or NO_CELL. */
int atlas_cell_at(const Atlas *atlas, Vec2 ship);

/* The cell of that region from which a pilot could drop onto the foothold, or NO_CELL. Region 0 is
 * any. */
int atlas_cell_above(const Atlas *atlas, int foothold, int region);

/* Where a ship in `region` should set its pilot down to walk to `goal`, or NO_CELL. */
int atlas_landing_for(Atlas *atlas, int goal, int region);

/* Both cells must be in one region. */
void atlas_air_route(Atlas *atlas, int from, int to, Route *route);

/* `to` may be NO_FOOTHOLD, and then the route just gets near `place`. */
void atlas_foot_route(Atlas *atlas, int from, int to, Vec2 place, const Detours *detours,
                      Route *route);

/* The link between two footholds that are next to each other in a route. */
Link atlas_link(Atlas *atlas, int from, int to);
