#include "nav/auto_place.h"

#include "base/memory.h"
#include "game/physics/motion.h"
#include "nav/cut_off.h"
#include "nav/open_space.h"
#include "nav/work.h"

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
        level_pin_ground(level, &level->placements[level->placement_count - 1]);
    }
}

/* Finds what each spawn from `first` on brings in, and which bosses have no room as a raid starts.
 * Guards are fitted only to learn the cost, which every match pays again. Returns the placement
 * at which the work ran out, or NO_PLACEMENT. */
static int fit_bodies(Level *level, int first, Arrival *arrivals)
{
    int64_t work = 0;
    Fixture fixtures[MAX_PLACED + MAX_AUTOMATIC];
    for (int i = 0; i < level->placement_count; i++) {
        fixtures[i] = (Fixture){.present = true};
    }
    Solids placed = solids_as_placed(level);
    Solids live = solids_live(level, fixtures);
    placed.work = live.work = &work;
    for (int i = first; i < level->placement_count; i++) {
        Placement *placement = &level->placements[i];
        if (placement->kind == ENTITY_SPAWN) {
            arrivals[i] = spawn_arrival(&placed, placement);
        } else if (kind_is(placement->kind, KIND_MOBILE)) {
            const Rect box = placement_box(placement);
            Body body = {.position = rect_centre(box), .size = rect_size(box)};
            const bool fits =
                body_find_room(&body, kind_is(placement->kind, KIND_ROUND), &live, NUDGE_REACH);
            placement->unusable = kind_is(placement->kind, KIND_BOSS) && !fits;
        }
        if (work > FITTING_WORK) {
            return i;
        }
    }
    return NO_PLACEMENT;
}

static bool names_pickups(const Level *level)
{
    bool found = false;
    for (int i = 0; i < level->placement_count; i++) {
        found |= kind_is(level->placements[i].kind, KIND_PICKUP);
    }
    return found;
}

static bool needs_pads(const Level *level)
{
    return level->kind == LEVEL_MIXED && level_count(level, ENTITY_PAD) == 0;
}

/* Whether automatic things go in the air, and not on floors. */
static bool is_played_in_air(const Level *level)
{
    return level->kind == LEVEL_AIR || needs_pads(level) ||
           (level->kind == LEVEL_MIXED && level->world.triangle_count > 0);
}

static void place_pads(Level *level, Atlas *atlas)
{
    if (needs_pads(level)) {
        Spots spots = open_space_for_pads(atlas);
        scatter(level, &spots, ENTITY_PAD, PAD_COUNT, ENTITY_KINDS[ENTITY_PILOT].size.y / 2);
        free(spots.items);
    }
}

static void place_spawns_and_pickups(Level *level, Atlas *atlas, int spawns, bool in_air)
{
    const int pickups = level_count(level, ENTITY_HEALTH) == 0 ? PICKUP_COUNT : 0;
    const bool needs_gear = !names_pickups(level);
    if (spawns + pickups == 0) {
        return;
    }
    Spots spots = in_air ? open_space_in_air(atlas_ships(atlas)) : (Spots){0};
    const bool on_foot = spots.count == 0 && level->kind != LEVEL_AIR;
    if (on_foot) {
        spots = open_space_on_foot(atlas);
    }
    const float foot_depth = on_foot ? ENTITY_KINDS[ENTITY_PILOT].size.y / 2 : TILE_SIZE / 2.0f;
    scatter(level, &spots, ENTITY_HEALTH, pickups, foot_depth);
    scatter(level, &spots, ENTITY_SPAWN, spawns, foot_depth);
    if (needs_gear) {
        scatter(level, &spots, ENTITY_WEAPON, WEAPON_SITES, foot_depth);
        scatter(level, &spots, ENTITY_SHIELD, 1, foot_depth);
        scatter(level, &spots, ENTITY_SPEED, 1, foot_depth);
    }
    free(spots.items);
}

static bool auto_place(Level *level, Atlas *atlas, Origin origin, Diagnostics *diagnostics)
{
    Arrival arrivals[MAX_PLACED + MAX_AUTOMATIC] = {0};
    const int named = level->placement_count;
    const int last_fitted = fit_bodies(level, 0, arrivals);
    if (last_fitted != NO_PLACEMENT) {
        const Vec2 place = level->placements[last_fitted].position;
        return FAIL_AT(&diagnostics->error, origin,
                       "too many spawns and guards are inside crowded walls, such as at %g, %g",
                       (double)place.x, (double)place.y);
    }
    const bool in_air = is_played_in_air(level);
    place_pads(level, atlas);
    int usable = cut_off_mark(level, arrivals, atlas);
    place_spawns_and_pickups(level, atlas, usable < 2 ? SPAWN_COUNT : 0, in_air);
    if (usable < 2) {
        fit_bodies(level, named, arrivals);
        usable = cut_off_mark(level, arrivals, atlas);
    }
    Rect room;
    if (usable > 0 && open_space_is_cramped(atlas, &room)) {
        diagnostics_warn(diagnostics, origin,
                         "there is almost no room to play: the largest open space is %.0f by %.0f "
                         "tiles, at %g, %g. Are the right things solid?",
                         (double)(rect_size(room).x / TILE_SIZE),
                         (double)(rect_size(room).y / TILE_SIZE), (double)room.min.x,
                         (double)room.min.y);
    }
    return usable > 0 ||
           FAIL_AT(&diagnostics->error, origin, "the zone has no open space to play in");
}

bool level_build_playable(Level *level, const Draft *draft, const char *source,
                          Diagnostics *diagnostics)
{
    if (!level_build(level, draft, source, diagnostics)) {
        return false;
    }
    Atlas atlas = {.level = level};
    const bool playable = auto_place(level, &atlas, (Origin){source, 0}, diagnostics);
    atlas_free(&atlas);
    if (!playable) {
        level_free(level);
    }
    return playable;
}
