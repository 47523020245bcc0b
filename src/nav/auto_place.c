#include "nav/auto_place.h"

#include <stdlib.h>

#include "game/spawns.h"
#include "nav/open_space.h"

enum {
    SPAWN_COUNT = 10,
    PICKUP_COUNT = 3,
    PAD_COUNT = 4,
    WEAPON_SITES = 4,
    POWER_UP_SITES = 2, /* a shield and a speed pickup */
    MOST_SITES = SPAWN_COUNT,
    ROUNDS = 6
};

_Static_assert(SPAWN_COUNT + PICKUP_COUNT + PAD_COUNT + WEAPON_SITES + POWER_UP_SITES <=
                   MAX_AUTOMATIC,
               "no room in the Level");

/* Automatic things are kept this far from each other, where there is the space. */
static const float ELBOW_ROOM = 2 * TILE_SIZE;

/* The index of the nearest of some points. */
static int nearest_of(const Vec2 *points, int count, Vec2 to)
{
    int nearest = 0;
    float best = FLT_MAX;
    for (int i = 0; i < count; i++) {
        const Vec2 offset = vec2_sub(points[i], to);
        if (vec2_dot(offset, offset) < best) {
            best = vec2_dot(offset, offset);
            nearest = i;
        }
    }
    return nearest;
}

static Vec2 furthest_spot(Spots spots, const Vec2 *sites, int count)
{
    Vec2 furthest = spots.items[0];
    float best = 0;
    for (int i = 0; i < spots.count && count > 0; i++) {
        const Vec2 spot = spots.items[i];
        const float distance = vec2_distance(spot, sites[nearest_of(sites, count, spot)]);
        if (distance > best) {
            best = distance;
            furthest = spot;
        }
    }
    return furthest;
}

/* Moves each site to the middle of the spots that are nearest to it (Lloyd's relaxation), which
 * draws sites out of the corners and gives each a like share of the space. */
static void relax(Spots spots, Vec2 *sites, int count)
{
    Vec2 drift[MOST_SITES] = {0};
    int members[MOST_SITES] = {0};
    for (int i = 0; i < spots.count; i++) {
        const int site = nearest_of(sites, count, spots.items[i]);
        drift[site] = vec2_add(drift[site], vec2_sub(spots.items[i], sites[site]));
        members[site]++;
    }
    for (int site = 0; site < count; site++) {
        sites[site] = vec2_along(sites[site], drift[site], 1 / (float)maxi(members[site], 1));
    }
}

/* Takes the spot nearest a site, and forgets those around it unless they are the last. */
static Vec2 claim_spot(Spots *spots, Vec2 site)
{
    const Vec2 claimed = spots->items[nearest_of(spots->items, spots->count, site)];
    int kept = 0;
    for (int i = 0; i < spots->count; i++) {
        if (vec2_distance(spots->items[i], claimed) >= ELBOW_ROOM) {
            spots->items[kept++] = spots->items[i];
        }
    }
    spots->count = kept > 0 ? kept : spots->count;
    return claimed;
}

/* `foot_depth` is how far below a spot the bottom of the footprint goes. */
static void scatter(Level *level, Spots *spots, EntityKind kind, int count, float foot_depth)
{
    Vec2 sites[MOST_SITES];
    count = mini(count, spots->count);
    for (int site = 0; site < count; site++) {
        sites[site] = furthest_spot(*spots, sites, site);
    }
    for (int round = 0; round < ROUNDS && count > 0; round++) {
        relax(*spots, sites, count);
    }
    const Vec2 footprint = ENTITY_KINDS[kind].footprint;
    for (int site = 0; site < count; site++) {
        const Vec2 spot = claim_spot(spots, sites[site]);
        level->placements[level->placement_count++] = (Placement){
            .kind = kind,
            .position = {spot.x - footprint.x / 2, spot.y + foot_depth - footprint.y},
            .automatic = true,
        };
    }
}

static int count_usable(const Level *level, EntityKind kind)
{
    const Solids solids = solids_as_placed(level);
    int count = 0;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        count += placement->kind == kind &&
                 (kind != ENTITY_SPAWN || spawn_arrival(&solids, placement).kind != ENTITY_NONE);
    }
    return count;
}

static bool names_pickups(const Level *level)
{
    bool found = false;
    for (int i = 0; i < level->placement_count; i++) {
        found |= kind_is(level->placements[i].kind, KIND_PICKUP);
    }
    return found;
}

/* False if there is nowhere to play. */
static bool auto_place(Level *level)
{
    const int spawns = count_usable(level, ENTITY_SPAWN) < 2 ? SPAWN_COUNT : 0;
    const int pickups = count_usable(level, ENTITY_HEALTH) == 0 ? PICKUP_COUNT : 0;
    const bool needs_gear = !names_pickups(level);
    const bool needs_pads = level->kind == LEVEL_MIXED && count_usable(level, ENTITY_PAD) == 0;
    if (spawns + pickups == 0 && !needs_pads) {
        return true;
    }
    const float half_pilot = ENTITY_KINDS[ENTITY_PILOT].size.y / 2;
    Spots spots = {0};
    Spots pad_spots = {0};
    if (level->kind == LEVEL_AIR || needs_pads ||
        (level->kind == LEVEL_MIXED && level->world.triangle_count > 0)) {
        Clearance ships;
        clearance_build_for_ships(&ships, level);
        spots = open_space_in_air(&ships);
        pad_spots = needs_pads ? open_space_for_pads(level, &ships) : pad_spots;
        clearance_free(&ships);
    }
    const bool on_foot = spots.count == 0 && level->kind != LEVEL_AIR;
    if (on_foot) {
        spots = open_space_on_foot(level);
    }
    const float foot_depth = on_foot ? half_pilot : TILE_SIZE / 2.0f;
    scatter(level, &spots, ENTITY_HEALTH, pickups, foot_depth);
    scatter(level, &spots, ENTITY_SPAWN, spawns, foot_depth);
    if (needs_gear) {
        scatter(level, &spots, ENTITY_WEAPON, WEAPON_SITES, foot_depth);
        scatter(level, &spots, ENTITY_SHIELD, 1, foot_depth);
        scatter(level, &spots, ENTITY_SPEED, 1, foot_depth);
    }
    scatter(level, &pad_spots, ENTITY_PAD, PAD_COUNT, half_pilot);
    free(spots.items);
    free(pad_spots.items);
    return count_usable(level, ENTITY_SPAWN) > 0;
}

bool level_build_playable(Level *level, const Draft *draft, const char *source,
                          Diagnostics *diagnostics)
{
    if (!level_build(level, draft, source, diagnostics)) {
        return false;
    }
    if (!auto_place(level)) {
        const Origin origin = {source, 0};
        level_free(level);
        return FAIL_AT(&diagnostics->error, origin, "the zone has no open space to play in");
    }
    return true;
}
