#include "bots/atlas.h"

#include "base/memory.h"
#include "bots/pitfalls.h"

enum {
    MOST_CELLS_SEARCHED = 20000, /* keeps one search within a frame, however large the zone */
    MOST_FOOTHOLDS_STUDIED = 8000
};

static const float TIGHT_CELL_COST = 2.5f;
static const float CELL_REACH = 1.5f * TILE_SIZE; /* from a ship that is in no clear cell */

/* Overestimating what is left a little makes for straighter routes, found sooner. */
static const float OVERESTIMATE = 1.5f;

/* A ship would fall through a ledge, and be carried off by a platform. */
static int landing_above(const Atlas *atlas, const Foothold *foothold)
{
    const Vec2 floor = foothold->position;
    const int cell =
        lattice_cell_at(&atlas->air.lattice, vec2(floor.x, floor.y - FOOTHOLD_SPACING));
    const bool firm = foothold->floor == NO_PLACEMENT ||
                      kind_is(atlas->level->placements[foothold->floor].kind, KIND_SOLID);
    if (atlas->air.regions[cell] == 0 || !firm || foothold->walled_in ||
        foothold->fixture != NO_PLACEMENT) {
        return NO_CELL;
    }
    const Solids solids = solids_as_placed(atlas->level);
    const Vec2 rise = vec2_sub(lattice_centre(&atlas->air.lattice, cell), floor);
    return solids_ray(&solids, floor, rise).blocked ? NO_CELL : cell;
}

void atlas_create(Atlas *atlas, const Level *level)
{
    *atlas = (Atlas){.level = level};
    if (level->kind != LEVEL_FOOT) {
        clearance_build_for_ships(&atlas->air, level);
    }
    if (level->kind != LEVEL_AIR) {
        footpaths_build(&atlas->foot, level);
    }
    const Footholds *footholds = &atlas->foot.footholds;
    atlas->pitfalls = NEW_ARRAY(bool, footholds->count);
    atlas->landings = NEW_ARRAY(int, footholds->count);
    for (int i = 0; i < footholds->count; i++) {
        atlas->landings[i] =
            level->kind == LEVEL_MIXED ? landing_above(atlas, &footholds->items[i]) : NO_CELL;
    }
    search_create(&atlas->air_search, atlas->air.lattice.columns * atlas->air.lattice.rows);
    search_create(&atlas->foot_search, footholds->count);
}

void atlas_destroy(Atlas *atlas)
{
    clearance_free(&atlas->air);
    footpaths_free(&atlas->foot);
    free(atlas->landings);
    free(atlas->pitfalls);
    search_destroy(&atlas->air_search);
    search_destroy(&atlas->foot_search);
}

/* From the last foothold backwards, because platforms are there and take the longest. */
void atlas_study(Atlas *atlas, int effort)
{
    Footpaths *paths = &atlas->foot;
    const int count = paths->footholds.count;
    atlas->effort_allowed = paths->effort + effort;
    while (atlas->studied < mini(count, MOST_FOOTHOLDS_STUDIED) &&
           paths->effort < atlas->effort_allowed - effort / 2) {
        const int foothold = count - 1 - atlas->studied;
        if (!paths->ranges[foothold].explored) {
            footpaths_explore(paths, foothold);
        } else if (++atlas->studied == count) {
            pitfalls_find(paths, atlas->pitfalls);
        }
    }
}

void atlas_lock(Atlas *atlas, unsigned colours)
{
    if (colours != atlas->locked && atlas->air.cells) {
        clearance_shut_doors(&atlas->air, atlas->level, colours);
    }
    atlas->locked = colours;
}

bool atlas_bars(const Atlas *atlas, const Link *link)
{
    return link->door != NO_PLACEMENT &&
           atlas->locked >> atlas->level->placements[link->door].variant & 1;
}

const Link *atlas_links(Atlas *atlas, int foothold, int *count)
{
    Footpaths *paths = &atlas->foot;
    while (!paths->ranges[foothold].explored && paths->effort < atlas->effort_allowed) {
        footpaths_explore(paths, foothold);
    }
    *count = 0;
    return paths->ranges[foothold].explored ? footpaths_from(paths, foothold, count) : NULL;
}

Link atlas_link(Atlas *atlas, int from, int to)
{
    int count;
    const Link *links = footpaths_from(&atlas->foot, from, &count);
    while (count > 1 && links[count - 1].to != to) {
        count--;
    }
    return links[count - 1];
}

int atlas_cell_at(const Atlas *atlas, Vec2 ship)
{
    return clearance_cell_near(&atlas->air, atlas->level, ship, CELL_REACH, 0);
}

int atlas_landing_region(const Atlas *atlas, int foothold)
{
    const int cell = atlas->landings[foothold];
    return cell == NO_CELL ? 0 : atlas->air.regions[cell];
}

void route_from_search(Route *route, const Search *search, int end, int goal)
{
    route->count = search_path(search, end, route->nodes, ROUTE_LENGTH);
    route->at = 0;
    route->arrives = route->nodes[route->count - 1] == goal;
}

void atlas_air_route(Atlas *atlas, int from, int to, Route *route)
{
    const Clearance *air = &atlas->air;
    const Vec2 goal = lattice_centre(&air->lattice, to);
    int last = from;
    search_begin(&atlas->air_search);
    search_start_at(&atlas->air_search, from, 0);
    for (int searched = 0; searched < MOST_CELLS_SEARCHED && last != to; searched++) {
        const int cell = search_next(&atlas->air_search);
        if (cell == NO_NODE) {
            break;
        }
        last = cell;
        for (int side = 0; side < CELL_SIDES; side++) {
            const int other = clearance_neighbour(air, cell, side);
            if (other != NO_CELL) {
                const float left = vec2_distance(lattice_centre(&air->lattice, other), goal);
                search_offer(&atlas->air_search, other, cell,
                             clearance_is_roomy(air, other) ? 1 : TIGHT_CELL_COST,
                             OVERESTIMATE * left / air->lattice.cell_size);
            }
        }
    }
    route_from_search(route, &atlas->air_search, last, to);
}
