#include "game/footpaths.h"

#include "base/memory.h"
#include "game/motion.h"
#include "game/platforms.h"

enum {
    PHASE_STEP = 14, /* ticks between the moments tried for leaving a platform */
    MOST_PHASES = 48,
    BOARDING_LEAD = 22, /* a jump onto a platform starts about this long before it is nearest */
    MOST_PLATFORMS = 3, /* tried from any one foothold */
};

/* From rest, a walk that has gone this far is nearest to the next foothold. */
static const float STRIDE = FOOTHOLD_SPACING * 0.8f;

static const float PLATFORM_REACH = 300;

void footpaths_build(Footpaths *paths, const Level *level)
{
    *paths = (Footpaths){0};
    footholds_build(&paths->footholds, level);
    paths->ranges = NEW_ARRAY(LinkRange, paths->footholds.count);
    RESERVE(paths->links, paths->link_capacity, 1);
}

void footpaths_free(Footpaths *paths)
{
    footholds_free(&paths->footholds);
    free(paths->ranges);
    free(paths->links);
    *paths = (Footpaths){0};
}

static void add_link(Footpaths *paths, int from, Link link)
{
    if (link.to == NO_FOOTHOLD || link.to == from) {
        return;
    }
    for (int i = paths->ranges[from].first; i < paths->link_count; i++) {
        if (paths->links[i].to == link.to) {
            const bool better = !paths->links[i].on_ground && link.ticks < paths->links[i].ticks;
            paths->links[i] = better ? link : paths->links[i];
            return;
        }
    }
    RESERVE(paths->links, paths->link_capacity, paths->link_count + 1);
    paths->links[paths->link_count++] = link;
}

static void try_manoeuvres(Footpaths *paths, int from, Body body, Solids solids)
{
    Gait gait = {0};
    if (foothold_kind(&paths->footholds, from) == ENTITY_SPRING) {
        gait_launch(&gait, &body);
    }
    for (int number = 0; number < MANOEUVRE_COUNT; number++) {
        const Outcome outcome =
            manoeuvre_rehearse(manoeuvre_numbered(number), body, gait, solids, STRIDE);
        const int to = foothold_reached(&paths->footholds, &outcome);
        /* With a platform there, only arriving on it or leaving it says anything new. */
        const bool incidental = solids.lone_platform != NO_PLACEMENT &&
                                solids.lone_platform != body.floor &&
                                solids.lone_platform != outcome.body.floor;
        if (!incidental) {
            add_link(paths, from,
                     (Link){to, outcome.ticks, (uint8_t)number, !outcome.left_ground, false});
        }
    }
}

/* Keeps walking, as if breakables were gone, until there is a foothold again. */
static void try_breaking_through(Footpaths *paths, int from, Body start, int walk)
{
    enum {
        THICKEST_WALL = 12
    };
    const Manoeuvre manoeuvre = manoeuvre_numbered(walk);
    Solids solids = solids_as_placed(paths->footholds.level);
    const Vec2 ahead = {(float)manoeuvre.direction * FOOTHOLD_SPACING, 0};
    const int wall = solids_sweep_box(&solids, body_box(&start), ahead).placement;
    if (wall == NO_PLACEMENT || solids.level->placements[wall].kind != ENTITY_BREAKABLE) {
        return;
    }
    solids.ignored_kinds = KIND_BIT(ENTITY_BREAKABLE);
    for (int strides = 2; strides <= THICKEST_WALL; strides++) {
        const Outcome outcome = manoeuvre_rehearse(manoeuvre, start, (Gait){0}, solids,
                                                   FOOTHOLD_SPACING * (float)strides);
        const int to = foothold_reached(&paths->footholds, &outcome);
        if (to != NO_FOOTHOLD && to != from) {
            add_link(paths, from, (Link){to, outcome.ticks * 3, (uint8_t)walk, true, true});
            return;
        }
    }
}

static void try_boarding_platforms(Footpaths *paths, int from, Body body)
{
    const Level *level = paths->footholds.level;
    int tried = 0;
    for (int i = 0; i < level->placement_count && tried < MOST_PLATFORMS; i++) {
        const Placement *platform = &level->placements[i];
        if (platform->kind != ENTITY_PLATFORM || i == body.floor) {
            continue;
        }
        const Vec2 start = rect_centre(placement_box(platform));
        const Segment path = {start, vec2_add(start, vec2_sub(platform->end, platform->position))};
        const Vec2 nearest = segment_nearest(path, body.position);
        if (vec2_distance(nearest, body.position) > PLATFORM_REACH) {
            continue;
        }
        tried++;
        const int period = platform_period(platform);
        const float length = maxf(vec2_distance(path.from, path.to), 1);
        const int phase = (int)(vec2_distance(start, nearest) / length * (float)period / 2);
        Solids solids = solids_as_placed(level);
        solids.lone_platform = i;
        for (int side = -1; side <= 1; side += 2) {
            solids.lookahead = side * phase - BOARDING_LEAD + period * BOARDING_LEAD;
            if (!body_is_stuck(&body, false, &solids)) {
                try_manoeuvres(paths, from, body, solids);
            }
        }
    }
}

static void try_leaving_platform(Footpaths *paths, int from, int platform)
{
    Solids solids = solids_as_placed(paths->footholds.level);
    solids.lone_platform = platform;
    const Placement *placement = &solids.level->placements[platform];
    const int period = platform_period(placement);
    const int phases = clampi(period / PHASE_STEP / 2, 1, MOST_PHASES / 2) * 2;
    for (int i = 0; i < phases; i++) {
        solids.lookahead = period * i / phases;
        const Rect box = platform_box(placement, solids.lookahead);
        Body body = pilot_standing_at(vec2(rect_centre(box).x, box.min.y - SKIN));
        body.position.y -= body.size.y / 2;
        body.floor = platform;
        if (!body_is_stuck(&body, false, &solids)) {
            try_manoeuvres(paths, from, body, solids);
        }
    }
}

static void explore(Footpaths *paths, int from)
{
    const Foothold foothold = paths->footholds.items[from];
    const Solids solids = solids_as_placed(paths->footholds.level);
    Body body = pilot_standing_at(foothold.position);
    paths->ranges[from] = (LinkRange){.first = paths->link_count, .explored = true};
    if (foothold_kind(&paths->footholds, from) == ENTITY_PLATFORM) {
        try_leaving_platform(paths, from, foothold.fixture);
    } else {
        body.floor = solids_sweep_box(&solids, body_box(&body), vec2(0, 1)).placement;
        try_manoeuvres(paths, from, body, solids);
        try_boarding_platforms(paths, from, body);
        for (int walk = 0; walk < PLAIN_WALKS; walk++) {
            try_breaking_through(paths, from, body, walk);
        }
    }
    paths->ranges[from].count = paths->link_count - paths->ranges[from].first;
}

const Link *footpaths_from(Footpaths *paths, int foothold, int *count)
{
    if (!paths->ranges[foothold].explored) {
        explore(paths, foothold);
    }
    *count = paths->ranges[foothold].count;
    return paths->links + paths->ranges[foothold].first;
}
