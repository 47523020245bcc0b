#include "nav/footpaths.h"

#include <string.h>

#include "base/memory.h"
#include "game/physics/motion.h"
#include "nav/work.h"

enum {
    PHASE_STEP = 14, /* ticks between the moments tried for leaving a platform */
    MOST_PHASES = 48,
    BOARDING_LEAD = 22, /* a jump onto a platform starts about this long before it is nearest */
    MOST_PLATFORMS = 3, /* tried from any one foothold */
    SLOWER_THAN_ANY = 1000,
};

/* From rest, a walk that has gone this far is nearest to the next foothold. */
static const float STRIDE = FOOTHOLD_SPACING * 0.8f;

/* From the last foothold on a floor, a walk has left it within this. */
static const float RUN_UP = FOOTHOLD_SPACING * 1.5f;

static const float PLATFORM_REACH = 300;
static const Rect BREAKING_REACH = {{-48, -200}, {48, 40}};
static const Rect UNDERFOOT = {{-128, 32}, {128, 192}};

void footpaths_build(Footpaths *paths, const Level *level, const MoveTuning *tuning)
{
    *paths = (Footpaths){0};
    footholds_build(&paths->footholds, level, tuning);
    paths->ranges = NEW_ARRAY(NavLinkRange, paths->footholds.count);
    RESERVE(paths->links, paths->link_capacity, 1);
}

void footpaths_follow_rock(Footpaths *paths, const BrokenShards *rock)
{
    footholds_follow_rock(&paths->footholds, rock);
    free(paths->ranges);
    paths->ranges = NEW_ARRAY(NavLinkRange, paths->footholds.count);
}

static void drop_forgotten_links(Footpaths *paths)
{
    NavLink *kept = NEW_ARRAY(NavLink, paths->link_capacity);
    paths->link_count = 0;
    for (NavLinkRange *range = paths->ranges; range < paths->ranges + paths->footholds.count;
         range++) {
        memcpy(kept + paths->link_count, paths->links + range->first,
               (size_t)range->count * sizeof *kept);
        range->first = paths->link_count;
        paths->link_count += range->count;
    }
    free(paths->links);
    paths->links = kept;
    paths->forgotten = 0;
}

void footpaths_forget(Footpaths *paths, int foothold)
{
    paths->forgotten += paths->ranges[foothold].count;
    paths->ranges[foothold] = (NavLinkRange){0};
    if (2 * paths->forgotten > paths->link_count) {
        drop_forgotten_links(paths);
    }
}

void footpaths_free(Footpaths *paths)
{
    footholds_free(&paths->footholds);
    free(paths->ranges);
    free(paths->links);
    *paths = (Footpaths){0};
}

/* Lower is better: nothing in the way, then a walk, then the quickest. */
static int rank_of(NavLink link)
{
    const int barriers = 2 * (link.door != NO_PLACEMENT) + (link.breakable != NO_PLACEMENT);
    return (2 * barriers + !link.on_ground) * SLOWER_THAN_ANY + link.ticks;
}

static void add_link(Footpaths *paths, int from, NavLink link)
{
    if (link.to == NO_FOOTHOLD || link.to == from) {
        return;
    }
    for (int i = paths->ranges[from].first; i < paths->link_count; i++) {
        if (paths->links[i].to == link.to) {
            paths->links[i] = rank_of(link) < rank_of(paths->links[i]) ? link : paths->links[i];
            return;
        }
    }
    RESERVE(paths->links, paths->link_capacity, paths->link_count + 1);
    paths->links[paths->link_count++] = link;
}

static bool is_door(const Level *level, int placement)
{
    return placement != NO_PLACEMENT && level->placements[placement].kind == ENTITY_DOOR;
}

/* With a platform or shut doors there, only arriving on one or leaving it says anything new. */
static bool is_incidental(const Solids *solids, int from_floor, int to_floor)
{
    if (solids->shut_doors) {
        return !is_door(solids->level, from_floor) && !is_door(solids->level, to_floor);
    }
    return solids->lone_platform != NO_PLACEMENT && solids->lone_platform != from_floor &&
           solids->lone_platform != to_floor;
}

static void add_outcome(Footpaths *paths, int from, int manoeuvre, const Outcome *outcome)
{
    add_link(paths, from,
             (NavLink){foothold_reached(&paths->footholds, outcome), outcome->ticks,
                       (uint8_t)manoeuvre, !outcome->left_ground, (int16_t)outcome->breakable,
                       (int16_t)outcome->door});
}

/* A plain walk is tried twice: as far as the next foothold, and as far as an edge. */
static void try_manoeuvres(Footpaths *paths, int from, Body body, Solids solids)
{
    solids.work = &paths->work;
    solids.ignored_kinds |= solids.shut_doors ? 0 : paths->footholds.doors;
    if (body_is_stuck(&body, false, &solids)) {
        return;
    }
    Trial trial = {body, .solids = solids, .tuning = &paths->footholds.tuning};
    if (foothold_kind(&paths->footholds, from) == ENTITY_SPRING) {
        gait_launch(&trial.gait, &trial.body, direction_vector(DIRECTION_UP), trial.tuning);
    }
    for (int turn = 0; turn < MANOEUVRE_COUNT + PLAIN_WALKS && paths->work < paths->work_allowed;
         turn++) {
        const int number = turn % MANOEUVRE_COUNT;
        const bool steps = turn >= MANOEUVRE_COUNT;
        trial.stride = steps ? STRIDE : RUN_UP;
        const int64_t before = paths->work;
        const Outcome outcome = manoeuvre_rehearse(manoeuvre_numbered(number), trial);
        paths->effort += maxi(outcome.ticks, (int)((paths->work - before) / WORK_A_TICK));
        if ((steps || outcome.left_ground) &&
            !is_incidental(&solids, body.floor, outcome.body.floor)) {
            add_outcome(paths, from, number, &outcome);
        }
    }
}

/* Only from close by, where the breakable can be shot from as well. */
static void try_breaking_through(Footpaths *paths, int from, Body body)
{
    Solids solids = footholds_solids(&paths->footholds);
    solids.ignored_kinds = ~KIND_BIT(ENTITY_BREAKABLE);
    const Rect near = rect_move(BREAKING_REACH, body.position);
    if (solids_find_fixture(&solids, near, KIND_SOLID) != NO_PLACEMENT) {
        solids.ignored_kinds = KIND_BIT(ENTITY_BREAKABLE);
        try_manoeuvres(paths, from, body, solids);
    }
}

/* A shut door in a floor is walked over like the rest of it. */
static void try_crossing_hatches(Footpaths *paths, int from, Body body)
{
    Solids solids = footholds_solids(&paths->footholds);
    solids.shut_doors = EVERY_LOCK;
    Solids doors = solids;
    doors.ignored_kinds = ~KIND_BIT(ENTITY_DOOR);
    if (solids_find_fixture(&doors, rect_move(UNDERFOOT, body.position), KIND_SOLID) !=
        NO_PLACEMENT) {
        try_manoeuvres(paths, from, body, solids);
    }
}

static void try_boarding_platforms(Footpaths *paths, int from, Body body)
{
    const Level *level = paths->footholds.level;
    int tried = 0;
    paths->work += level->placement_count;
    for (int i = 0; i < level->placement_count && tried < MOST_PLATFORMS; i++) {
        const Placement *platform = &level->placements[i];
        if (platform->kind != ENTITY_PLATFORM || i == body.floor) {
            continue;
        }
        const Vec2 offset = vec2_sub(body.position, rect_centre(placement_box(platform)));
        const float along = path_nearest(platform, offset);
        const float beyond_usual = maxf(platform->width - ENTITY_KINDS[ENTITY_PLATFORM].size.x, 0);
        if (vec2_distance(path_offset(platform, along), offset) >
            PLATFORM_REACH + beyond_usual / 2) {
            continue;
        }
        tried++;
        const int phase = platform_phase_at(platform, along);
        Solids solids = footholds_solids(&paths->footholds);
        solids.lone_platform = i;
        for (int side = -1; side <= 1; side += 2) {
            solids.lookahead = side * phase - BOARDING_LEAD;
            try_manoeuvres(paths, from, body, solids);
        }
    }
}

/* Tries the next moment of its trip, and says whether that was the last. */
static bool try_leaving_platform(Footpaths *paths, int from, int platform)
{
    Solids solids = footholds_solids(&paths->footholds);
    solids.lone_platform = platform;
    const Placement *placement = &solids.level->placements[platform];
    const int period = platform_period(placement);
    const int phases = clampi(period / PHASE_STEP / 2, 1, MOST_PHASES / 2) * 2;
    solids.lookahead = period * paths->ranges[from].moments_tried++ / phases;
    const Rect box = platform_box(placement, solids.lookahead);
    /* From the middle of a wide one, no jump would reach anything. */
    const float spare = maxf(rect_size(box).x - ENTITY_KINDS[ENTITY_PLATFORM].size.x, 0) / 2;
    for (int side = spare > 0 ? -1 : 1; side <= 1; side += 2) {
        Body body =
            pilot_standing_at(vec2(rect_centre(box).x + (float)side * spare, box.min.y - SKIN));
        body.position.y -= body.size.y / 2;
        body.floor = platform;
        try_manoeuvres(paths, from, body, solids);
    }
    return paths->ranges[from].moments_tried == phases;
}

/* A foothold's links lie side by side, so those found before go last, where more can join them. */
static void move_to_end(Footpaths *paths, NavLinkRange *range)
{
    if (range->first + range->count != paths->link_count) {
        RESERVE(paths->links, paths->link_capacity, paths->link_count + range->count);
        memcpy(paths->links + paths->link_count, paths->links + range->first,
               (size_t)range->count * sizeof(NavLink));
        range->first = paths->link_count;
        paths->link_count += range->count;
    }
}

void footpaths_explore(Footpaths *paths, int foothold)
{
    const Foothold place = paths->footholds.items[foothold];
    NavLinkRange *range = &paths->ranges[foothold];
    move_to_end(paths, range);
    paths->work_allowed = paths->work + EXPLORING_WORK;
    if (foothold_kind(&paths->footholds, foothold) == ENTITY_PLATFORM) {
        range->explored = try_leaving_platform(paths, foothold, place.fixture);
    } else if (place.gone) {
        range->explored = true;
    } else {
        Body body = pilot_standing_at(place.position);
        body.floor = place.floor;
        try_manoeuvres(paths, foothold, body, footholds_solids(&paths->footholds));
        try_boarding_platforms(paths, foothold, body);
        try_breaking_through(paths, foothold, body);
        try_crossing_hatches(paths, foothold, body);
        range->explored = true;
    }
    range->count = paths->link_count - range->first;
}

bool footpaths_explore_within(Footpaths *paths, int foothold, int64_t limit)
{
    while (!paths->ranges[foothold].explored && paths->work < limit) {
        footpaths_explore(paths, foothold);
    }
    return paths->ranges[foothold].explored;
}

void footpaths_guess(Footpaths *paths, int foothold)
{
    const Footholds *footholds = &paths->footholds;
    const Solids solids = solids_as_placed(footholds->level);
    const Vec2 from = footholds->items[foothold].position;
    NavLinkRange *range = &paths->ranges[foothold];
    move_to_end(paths, range);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 beside = {from.x + (float)side * FOOTHOLD_SPACING, from.y};
        const int to = foothold_near(footholds, beside, vec2(1, TILE_SIZE + 1));
        const Vec2 end = to == NO_FOOTHOLD ? from : footholds->items[to].position;
        const Body hop =
            pilot_standing_at(end.y < from.y ? vec2(from.x, end.y) : vec2(end.x, from.y));
        if (absf(end.y - from.y) < FOOTHOLD_SPACING || !body_is_stuck(&hop, false, &solids)) {
            add_link(paths, foothold,
                     (NavLink){to, .breakable = NO_PLACEMENT, .door = NO_PLACEMENT});
        }
    }
    range->count = paths->link_count - range->first;
    range->explored = true;
    paths->guessed = true;
}

const NavLink *footpaths_from(Footpaths *paths, int foothold, int *count)
{
    while (!paths->ranges[foothold].explored) {
        footpaths_explore(paths, foothold);
    }
    *count = paths->ranges[foothold].count;
    return paths->links + paths->ranges[foothold].first;
}
