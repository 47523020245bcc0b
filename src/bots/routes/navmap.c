#include "bots/routes/navmap.h"

#include "base/memory.h"

enum {
    MOST_CELLS_SEARCHED = 20000, /* keeps one search within a frame, however large the zone */
    MOST_FOOTHOLDS_STUDIED = 8000,
    COLUMNS_A_TICK = 2,
    NEAR_COLUMNS = 2 /* whose links are found again when a floor comes or goes */
};

static const float NEAR_HEIGHT = 2.5f * TILE_SIZE;
static const float PARKED_REACH = 2.5f * TILE_SIZE;
static const float TIGHT_CELL_COST = 2.5f;
static const float CELL_REACH = 1.5f * TILE_SIZE; /* from a ship that is in no clear cell */

/* Overestimating what is left a little makes for straighter routes, found sooner. */
static const float OVERESTIMATE = 1.5f;

/* A ship would fall through a ledge, and be carried off by a platform. */
static int landing_above(const NavMap *navmap, const Foothold *foothold)
{
    if (navmap->level->kind != LEVEL_MIXED || foothold->gone) {
        return NO_CELL;
    }
    const Vec2 floor = foothold->position;
    const int cell =
        lattice_cell_at(&navmap->air.lattice, vec2(floor.x, floor.y - FOOTHOLD_SPACING));
    const bool firm = foothold->floor == NO_PLACEMENT ||
                      kind_is(navmap->level->placements[foothold->floor].kind, KIND_SOLID);
    if (navmap->air.regions[cell] == 0 || !firm || foothold->walled_in ||
        foothold->fixture != NO_PLACEMENT) {
        return NO_CELL;
    }
    const Solids solids = footholds_solids(&navmap->foot.footholds);
    const Vec2 rise = vec2_sub(lattice_centre(&navmap->air.lattice, cell), floor);
    const Circle hull = {vec2_add(floor, rise), navmap->air.radius};
    return solids_ray(&solids, floor, rise).blocked ||
                   (navmap->air.rock && solids_overlap_circle(&solids, hull))
               ? NO_CELL
               : cell;
}

void navmap_create(NavMap *navmap, const Level *level, const Tuning *tuning)
{
    *navmap = (NavMap){.level = level, .tuning = *tuning};
    navmap->rock.all_soft = tuning->all_rock_soft && level->shards.has_all_rock;
    const bool breaks = shards_can_break(&level->shards, &navmap->rock);
    if (level->kind != LEVEL_FOOT) {
        clearance_build_for_digging(&navmap->air, level, breaks ? &navmap->rock : NULL);
    }
    if (level->kind != LEVEL_AIR) {
        footpaths_build(&navmap->foot, level, &tuning->move);
    }
    if (level->kind != LEVEL_AIR && breaks) {
        footpaths_follow_rock(&navmap->foot, &navmap->rock);
        navmap->stale_columns = NEW_ARRAY(bool, navmap->foot.footholds.column_count);
    }
    const Footholds *footholds = &navmap->foot.footholds;
    navmap->pitfalls = NEW_ARRAY(bool, footholds->count);
    navmap->landings = NEW_ARRAY(int, footholds->count);
    for (int i = 0; i < footholds->count; i++) {
        navmap->landings[i] = landing_above(navmap, &footholds->items[i]);
    }
    search_create(&navmap->air_search, navmap->air.lattice.columns * navmap->air.lattice.rows);
    search_create(&navmap->foot_search, footholds->count);
}

void navmap_destroy(NavMap *navmap)
{
    clearance_free(&navmap->air);
    footpaths_free(&navmap->foot);
    free(navmap->landings);
    free(navmap->stale_columns);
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

static void mark_stale(NavMap *navmap, int shard)
{
    const Footholds *footholds = &navmap->foot.footholds;
    const int column = foothold_column_at(footholds, shard_centre(&navmap->level->shards, shard).x);
    navmap->stale_columns[clampi(column, 0, footholds->column_count - 1)] = true;
}

/* Links from further off that lead to a floor which has gone are passed over, and not found again.
 */
static void mend_column(NavMap *navmap, int stale)
{
    Footholds *footholds = &navmap->foot.footholds;
    Rect changed;
    if (!footholds_rescan(footholds, stale, &changed)) {
        return;
    }
    for (int column = stale - NEAR_COLUMNS; column <= stale + NEAR_COLUMNS; column++) {
        for (int number = 0, i; (i = foothold_in_column(footholds, column, number)) != NO_FOOTHOLD;
             number++) {
            const float height = footholds->items[i].position.y;
            if (height > changed.min.y - NEAR_HEIGHT && height < changed.max.y + NEAR_HEIGHT) {
                footpaths_forget(&navmap->foot, i);
                navmap->landings[i] = landing_above(navmap, &footholds->items[i]);
                navmap->pitfalls[i] = false;
            }
        }
    }
}

void navmap_follow_rock(NavMap *navmap, const BrokenShards *rock)
{
    for (int word = 0; word < rock->word_count; word++) {
        const uint32_t changed = rock->words[word] ^ navmap->rock.words[word];
        for (int bit = 0; navmap->stale_columns && changed != 0 && bit < SHARD_WORD_BITS; bit++) {
            if (changed >> bit & 1) {
                mark_stale(navmap, word * SHARD_WORD_BITS + bit);
            }
        }
        navmap->rock.words[word] = rock->words[word];
    }
    navmap->rock.broken_count = rock->broken_count;
    for (int i = 0; navmap->stale_columns && i < COLUMNS_A_TICK; i++) {
        navmap->next_column = (navmap->next_column + 1) % navmap->foot.footholds.column_count;
        if (navmap->stale_columns[navmap->next_column]) {
            navmap->stale_columns[navmap->next_column] = false;
            mend_column(navmap, navmap->next_column);
        }
    }
}

void navmap_lock(NavMap *navmap, Locks shut)
{
    if (shut != navmap->locked && navmap->air.cells) {
        clearance_shut_doors(&navmap->air, navmap->level, shut);
    }
    navmap->locked = shut;
}

void navmap_park(NavMap *navmap, int platform, int phase)
{
    if (navmap->foot.footholds.parked) {
        navmap->foot.footholds.parked[platform] = phase + 1;
    }
}

static bool is_parked_away_from(const Footholds *footholds, int foothold, int other)
{
    const int fixture = footholds->items[foothold].fixture;
    if (fixture == NO_PLACEMENT || footholds->parked[fixture] == 0) {
        return false;
    }
    const Rect box =
        platform_box(&footholds->level->placements[fixture], footholds->parked[fixture] - 1);
    const Vec2 place = footholds->items[other].position;
    return vec2_distance(rect_nearest(box, place), place) > PARKED_REACH;
}

bool navmap_bars(const NavMap *navmap, int from, const NavLink *link)
{
    const Footholds *footholds = &navmap->foot.footholds;
    return (link->door != NO_PLACEMENT &&
            navmap->locked >> navmap->level->placements[link->door].lock & 1) ||
           is_parked_away_from(footholds, from, link->to) ||
           is_parked_away_from(footholds, link->to, from);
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
    for (int i = 0; i < count; i++) {
        if (links[i].to == to && !navmap->foot.footholds.items[to].gone) {
            return links[i];
        }
    }
    return (NavLink){NO_FOOTHOLD, .breakable = NO_PLACEMENT, .door = NO_PLACEMENT};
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

static float cell_cost(const NavMap *navmap, int cell, float dig_cost)
{
    const Clearance *air = &navmap->air;
    const Rect hull =
        rect_around(lattice_centre(&air->lattice, cell), vec2(2 * air->radius, 2 * air->radius));
    if (air->rock && shards_soft_within(&navmap->level->shards, air->rock, hull)) {
        return dig_cost;
    }
    return clearance_is_roomy(air, cell) ? 1 : TIGHT_CELL_COST;
}

void navmap_air_route(NavMap *navmap, int from, int to, float dig_cost, Route *route)
{
    const Clearance *air = &navmap->air;
    const Vec2 goal = lattice_centre(&air->lattice, to);
    int last = from; /* the nearest to the goal, should the search give up */
    float nearest = FLT_MAX;
    search_begin(&navmap->air_search);
    search_start_at(&navmap->air_search, from, 0);
    for (int searched = 0; searched < MOST_CELLS_SEARCHED && last != to; searched++) {
        const int cell = search_next(&navmap->air_search);
        if (cell == NO_NODE) {
            break;
        }
        const float distance = vec2_distance(lattice_centre(&air->lattice, cell), goal);
        if (distance < nearest) {
            nearest = distance;
            last = cell;
        }
        for (int side = 0; side < CELL_SIDES; side++) {
            const int other = clearance_neighbour(air, cell, side);
            if (other != NO_CELL && !search_is_settled(&navmap->air_search, other)) {
                const float left = vec2_distance(lattice_centre(&air->lattice, other), goal);
                search_offer(&navmap->air_search, other, cell, cell_cost(navmap, other, dig_cost),
                             OVERESTIMATE * left / air->lattice.cell_size);
            }
        }
    }
    route_from_search(route, &navmap->air_search, last, to);
}
