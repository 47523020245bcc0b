#include "bots/routes/navmap.h"

#include "base/memory.h"

enum {
    MOST_CELLS_SEARCHED = 20000, /* keeps one search within a frame, however large the zone */
    MOST_FOOTHOLDS_STUDIED = 8000
};

static const float TIGHT_CELL_COST = 2.5f;
static const float CELL_REACH = 1.5f * TILE_SIZE; /* from a ship that is in no clear cell */

/* Overestimating what is left a little makes for straighter routes, found sooner. */
static const float OVERESTIMATE = 1.5f;

/* A ship would fall through a ledge, and be carried off by a platform. */
static int landing_above(const NavMap *navmap, const Foothold *foothold)
{
    const Vec2 floor = foothold->position;
    const int cell =
        lattice_cell_at(&navmap->air.lattice, vec2(floor.x, floor.y - FOOTHOLD_SPACING));
    const bool firm = foothold->floor == NO_PLACEMENT ||
                      kind_is(navmap->level->placements[foothold->floor].kind, KIND_SOLID);
    if (navmap->air.regions[cell] == 0 || !firm || foothold->walled_in ||
        foothold->fixture != NO_PLACEMENT) {
        return NO_CELL;
    }
    const Solids solids = solids_as_placed(navmap->level);
    const Vec2 rise = vec2_sub(lattice_centre(&navmap->air.lattice, cell), floor);
    return solids_ray(&solids, floor, rise).blocked ? NO_CELL : cell;
}

void navmap_create(NavMap *navmap, const Level *level, const Tuning *tuning)
{
    *navmap = (NavMap){.level = level, .tuning = *tuning};
    if (level->kind != LEVEL_FOOT) {
        clearance_build_for_ships(&navmap->air, level);
    }
    if (level->kind != LEVEL_AIR) {
        footpaths_build(&navmap->foot, level, &tuning->move);
    }
    const Footholds *footholds = &navmap->foot.footholds;
    navmap->pitfalls = NEW_ARRAY(bool, footholds->count);
    navmap->landings = NEW_ARRAY(int, footholds->count);
    for (int i = 0; i < footholds->count; i++) {
        navmap->landings[i] =
            level->kind == LEVEL_MIXED ? landing_above(navmap, &footholds->items[i]) : NO_CELL;
    }
    search_create(&navmap->air_search, navmap->air.lattice.columns * navmap->air.lattice.rows);
    search_create(&navmap->foot_search, footholds->count);
}

void navmap_destroy(NavMap *navmap)
{
    clearance_free(&navmap->air);
    footpaths_free(&navmap->foot);
    free(navmap->landings);
    free(navmap->pitfalls);
    search_destroy(&navmap->air_search);
    search_destroy(&navmap->foot_search);
}

/* From the last foothold backwards, because platforms are there and take the longest. */
void navmap_study(NavMap *navmap, int effort)
{
    Footpaths *paths = &navmap->foot;
    const int count = paths->footholds.count;
    navmap->effort_allowed = paths->effort + effort;
    while (navmap->studied < mini(count, MOST_FOOTHOLDS_STUDIED) &&
           paths->effort < navmap->effort_allowed - effort / 2) {
        const int foothold = count - 1 - navmap->studied;
        if (!paths->ranges[foothold].explored) {
            footpaths_explore(paths, foothold);
        } else if (++navmap->studied == count) {
            pitfalls_find(paths, navmap->pitfalls);
        }
    }
}

void navmap_lock(NavMap *navmap, unsigned colours)
{
    if (colours != navmap->locked && navmap->air.cells) {
        clearance_shut_doors(&navmap->air, navmap->level, colours);
    }
    navmap->locked = colours;
}

bool navmap_bars(const NavMap *navmap, const NavLink *link)
{
    return link->door != NO_PLACEMENT &&
           navmap->locked >> navmap->level->placements[link->door].variant & 1;
}

const NavLink *navmap_links(NavMap *navmap, int foothold, int *count)
{
    Footpaths *paths = &navmap->foot;
    while (!paths->ranges[foothold].explored && paths->effort < navmap->effort_allowed) {
        footpaths_explore(paths, foothold);
    }
    *count = 0;
    return paths->ranges[foothold].explored ? footpaths_from(paths, foothold, count) : NULL;
}

NavLink navmap_link(NavMap *navmap, int from, int to)
{
    int count;
    const NavLink *links = footpaths_from(&navmap->foot, from, &count);
    while (count > 1 && links[count - 1].to != to) {
        count--;
    }
    return links[count - 1];
}

int navmap_cell_at(const NavMap *navmap, Vec2 ship)
{
    return clearance_cell_near(&navmap->air, navmap->level, ship, CELL_REACH, 0);
}

int navmap_landing_region(const NavMap *navmap, int foothold)
{
    const int cell = navmap->landings[foothold];
    return cell == NO_CELL ? 0 : navmap->air.regions[cell];
}

void route_from_search(Route *route, const Search *search, int end, int goal)
{
    route->count = search_path(search, end, route->nodes, ROUTE_LENGTH);
    route->at = 0;
    route->arrives = route->nodes[route->count - 1] == goal;
}

void navmap_air_route(NavMap *navmap, int from, int to, Route *route)
{
    const Clearance *air = &navmap->air;
    const Vec2 goal = lattice_centre(&air->lattice, to);
    int last = from;
    search_begin(&navmap->air_search);
    search_start_at(&navmap->air_search, from, 0);
    for (int searched = 0; searched < MOST_CELLS_SEARCHED && last != to; searched++) {
        const int cell = search_next(&navmap->air_search);
        if (cell == NO_NODE) {
            break;
        }
        last = cell;
        for (int side = 0; side < CELL_SIDES; side++) {
            const int other = clearance_neighbour(air, cell, side);
            if (other != NO_CELL) {
                const float left = vec2_distance(lattice_centre(&air->lattice, other), goal);
                search_offer(&navmap->air_search, other, cell,
                             clearance_is_roomy(air, other) ? 1 : TIGHT_CELL_COST,
                             OVERESTIMATE * left / air->lattice.cell_size);
            }
        }
    }
    route_from_search(route, &navmap->air_search, last, to);
}
