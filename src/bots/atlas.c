#include "bots/atlas.h"

/* These keep any one search within a frame, however large the zone. */
enum {
    MOST_CELLS_SEARCHED = 20000,
    MOST_FOOTHOLDS_SEARCHED = 4000,
    MOST_NEW_FOOTHOLDS = 16
};

static const float TIGHT_CELL_COST = 2.5f;
static const float JUMP_RISK_TICKS = 8;
static const float PLATFORM_WAIT_TICKS = 80;
static const float DETOUR_TICKS = 2000;

void atlas_create(Atlas *atlas, const Level *level)
{
    *atlas = (Atlas){.level = level};
    if (level->kind != LEVEL_FOOT) {
        clearance_build_for_ships(&atlas->air, level);
    }
    if (level->kind != LEVEL_AIR) {
        footpaths_build(&atlas->foot, level);
    }
    search_create(&atlas->air_search, atlas->air.lattice.columns * atlas->air.lattice.rows);
    search_create(&atlas->foot_search, atlas->foot.footholds.count);
}

void atlas_destroy(Atlas *atlas)
{
    clearance_free(&atlas->air);
    footpaths_free(&atlas->foot);
    search_destroy(&atlas->air_search);
    search_destroy(&atlas->foot_search);
}

void atlas_study(Atlas *atlas, int footholds)
{
    const int all = mini(atlas->foot.footholds.count, MOST_FOOTHOLDS_SEARCHED);
    for (const int end = mini(atlas->studied + footholds, all); atlas->studied < end;) {
        int count;
        footpaths_from(&atlas->foot, atlas->studied++, &count);
    }
}

int atlas_cell_at(const Atlas *atlas, Vec2 ship)
{
    return clearance_cell_near(&atlas->air, atlas->level, ship, 1.5f * TILE_SIZE, 0);
}

int atlas_cell_above(const Atlas *atlas, int foothold, int region)
{
    const Vec2 floor = atlas->foot.footholds.items[foothold].position;
    const Vec2 above = {floor.x, floor.y - FOOTHOLD_SPACING};
    const int cell = lattice_cell_at(&atlas->air.lattice, above);
    const int found = atlas->air.regions[cell];
    const Solids solids = solids_as_placed(atlas->level);
    const Vec2 drop = vec2_sub(floor, lattice_centre(&atlas->air.lattice, cell));
    const bool open = found != 0 && (region == 0 || found == region) &&
                      foothold_kind(&atlas->foot.footholds, foothold) == ENTITY_NONE &&
                      !solids_ray(&solids, vec2_sub(floor, drop), drop).blocked;
    return open ? cell : NO_CELL;
}

/* The links from a foothold; none if it is unexplored and the search has explored its share. */
static const Link *links_within_budget(Atlas *atlas, int foothold, int *budget, int *count)
{
    *count = 0;
    *budget -= !atlas->foot.ranges[foothold].explored;
    const bool affordable = atlas->foot.ranges[foothold].explored || *budget >= 0;
    return affordable ? footpaths_from(&atlas->foot, foothold, count) : NULL;
}

/* Searches outward from the goal, trusting that a way out is usually a way in. */
int atlas_landing_for(Atlas *atlas, int goal, int region)
{
    int budget = MOST_NEW_FOOTHOLDS;
    search_begin(&atlas->foot_search, goal);
    for (int searched = 0; searched < MOST_FOOTHOLDS_SEARCHED; searched++) {
        const int node = search_next(&atlas->foot_search);
        const int cell = node == NO_NODE ? NO_CELL : atlas_cell_above(atlas, node, region);
        if (node == NO_NODE || cell != NO_CELL) {
            return cell;
        }
        int count;
        const Link *links = links_within_budget(atlas, node, &budget, &count);
        for (int i = 0; i < count; i++) {
            const float one_way_risk = links[i].on_ground ? 1 : 4;
            search_offer(&atlas->foot_search, links[i].to, node,
                         (float)links[i].ticks * one_way_risk, 0);
        }
    }
    return NO_CELL;
}

static void take_path(Route *route, const Search *search, int end, bool arrives)
{
    route->count = search_path(search, end, route->nodes, ROUTE_LENGTH);
    route->at = 0;
    route->arrives = arrives;
}

void atlas_air_route(Atlas *atlas, int from, int to, Route *route)
{
    const Clearance *air = &atlas->air;
    const Vec2 goal = lattice_centre(&air->lattice, to);
    int last = from;
    search_begin(&atlas->air_search, from);
    for (int searched = 0; searched < MOST_CELLS_SEARCHED && last != to; searched++) {
        const int cell = search_next(&atlas->air_search);
        if (cell == NO_NODE) {
            break;
        }
        last = cell;
        for (int side = 0; side < CELL_SIDES; side++) {
            const int other = clearance_neighbour(air, cell, side);
            if (other != NO_CELL) {
                /* Overestimating a little makes for straighter routes, found sooner. */
                const float left = vec2_distance(lattice_centre(&air->lattice, other), goal);
                search_offer(&atlas->air_search, other, cell,
                             clearance_is_roomy(air, other) ? 1 : TIGHT_CELL_COST,
                             1.5f * left / air->lattice.cell_size);
            }
        }
    }
    take_path(route, &atlas->air_search, last, last == to);
}

static float cost_of(const Atlas *atlas, int from, const Link *link, const Detours *detours)
{
    float cost = (float)link->ticks + (link->on_ground ? 0 : JUMP_RISK_TICKS);
    if (foothold_kind(&atlas->foot.footholds, link->to) == ENTITY_PLATFORM) {
        cost += PLATFORM_WAIT_TICKS;
    }
    for (int i = 0; i < mini(detours->count, MOST_DETOURS); i++) {
        cost +=
            detours->links[i].from == from && detours->links[i].to == link->to ? DETOUR_TICKS : 0;
    }
    return cost;
}

void atlas_foot_route(Atlas *atlas, int from, int to, Vec2 place, const Detours *detours,
                      Route *route)
{
    const Foothold *footholds = atlas->foot.footholds.items;
    int budget = MOST_NEW_FOOTHOLDS;
    int nearest = from;
    search_begin(&atlas->foot_search, from);
    for (int searched = 0; searched < MOST_FOOTHOLDS_SEARCHED && nearest != to; searched++) {
        const int node = search_next(&atlas->foot_search);
        if (node == NO_NODE) {
            break;
        }
        if (node == to || vec2_distance(footholds[node].position, place) <
                              vec2_distance(footholds[nearest].position, place)) {
            nearest = node;
        }
        int count;
        const Link *links = links_within_budget(atlas, node, &budget, &count);
        for (int i = 0; i < count; i++) {
            search_offer(&atlas->foot_search, links[i].to, node,
                         cost_of(atlas, node, &links[i], detours),
                         vec2_distance(footholds[links[i].to].position, place) / RUN_SPEED);
        }
    }
    take_path(route, &atlas->foot_search, nearest, nearest == to);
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
