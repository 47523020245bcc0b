#include "soak/watch.h"

#include <math.h>
#include <stdio.h>

#include "game/modes/cup.h"
#include "game/modes/modes.h"
#include "game/modes/referee.h"
#include "game/physics/motion.h"

static const struct {
    const char *name;
    int size;
} POOLS[POOL_COUNT] = {
    [POOL_BODIES] = {"ships and pilots", FIRST_PLACED_SLOT},
    [POOL_PLACED] = {"placed entities", MAX_PLACED},
    [POOL_SHOTS] = {"shots", MAX_SHOTS},
    [POOL_EVENTS] = {"events", MAX_EVENTS},
    [POOL_MARKERS] = {"markers", MAX_MARKERS},
    [POOL_CONES] = {"sight cones", MAX_CONES},
};

static void note_peaks(const Zone *zone, const Scene *scene, Peaks *peaks)
{
    int used[POOL_COUNT] = {[POOL_SHOTS] = scene->shot_count,
                            [POOL_EVENTS] = scene->events.count,
                            [POOL_MARKERS] = scene->guide.marker_count,
                            [POOL_CONES] = scene->cone_count};
    for (int slot = 0; slot < mini(zone->entities.count, FIRST_PLACED_SLOT + MAX_PLACED); slot++) {
        used[slot < FIRST_PLACED_SLOT ? POOL_BODIES : POOL_PLACED] +=
            zone->entities.slots[slot].kind != ENTITY_NONE;
    }
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        peaks->most[pool] = maxi(peaks->most[pool], used[pool]);
    }
}

static bool is_overdue(const Zone *zone)
{
    const Rules *rules = &zone->rules;
    const int extra = MODES[rules->mode].in_rounds ? CUP_SUDDEN_DEATH_TICKS : SUDDEN_DEATH_TICKS;
    return zone->phase != PHASE_OVER &&
           zone->tick > rules_countdown(rules) + SECONDS(rules->seconds) + extra;
}

static const char *fault_of_seat(const Stage *stage, int seat)
{
    const Player *player = &stage->zone.players[seat];
    const Entity *body = player_body(&stage->zone, seat);
    if (!body) {
        const bool due = player->seated && player->out_tick == 0 && player->respawn_ticks <= 0;
        return due && stage->zone.phase != PHASE_OVER ? "a seat did not respawn" : NULL;
    }
    const Solids solids = stage_solids(stage);
    return body_is_stuck(&body->body, kind_is(body->kind, KIND_ROUND), &solids)
               ? "a player is inside a solid"
               : NULL;
}

static bool is_finite(Vec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

static const char *fault_of_scene(const Scene *scene)
{
    for (int i = 0; i < scene->thing_count; i++) {
        const Thing *thing = &scene->things[i];
        if (!is_finite(thing->position) || !is_finite(thing->velocity) || !isfinite(thing->angle)) {
            return "a thing's motion is not a number";
        }
    }
    for (int i = 0; i < scene->shot_count; i++) {
        if (!is_finite(scene->shots[i].position) || !is_finite(scene->shots[i].velocity)) {
            return "a shot's motion is not a number";
        }
    }
    return NULL;
}

const char *watch_tick(const Stage *stage, Scene *scene, Peaks *peaks)
{
    zone_capture(&stage->zone, &stage->level, scene);
    note_peaks(&stage->zone, scene, peaks);
    const char *fault =
        is_overdue(&stage->zone) ? "the match outlasted its clock" : fault_of_scene(scene);
    for (int seat = 0; seat < MAX_SEATS && !fault; seat++) {
        fault = fault_of_seat(stage, seat);
    }
    return fault;
}

bool peaks_report(const Peaks *peaks)
{
    bool filled = true;
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        const bool full = peaks->most[pool] == POOLS[pool].size;
        printf("%-24s %4d of %d%s\n", POOLS[pool].name, peaks->most[pool], POOLS[pool].size,
               full ? "" : ": NEVER FILLED");
        filled &= full;
    }
    return filled;
}
