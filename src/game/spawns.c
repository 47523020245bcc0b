#include "game/spawns.h"

#include "base/trig.h"
#include "game/modes/modes.h"
#include "game/physics/motion.h"
#include "game/physics/sight.h"
#include "game/step.h"

/* Beyond this a rival is no danger, so points further off are equally good. */
static const float SAFE_DISTANCE = 1100;
static const float EXPOSED_SHARE = 0.7f; /* of its distance, for a rival with a clear shot */

/* A little chance, so that nobody can lie in wait at the one best point. */
static const float WORST_LUCK = 0.85f;

static const float ELBOW_ROOM = TILE_SIZE / 2.0f;

Arrival spawn_arrival(const Solids *solids, const Placement *spawn)
{
    const LevelKind zone = solids->level->kind;
    const Rect box = placement_box(spawn);
    Body pilot = {.position = rect_centre(box), .size = rect_size(box)};
    Body ship = {.position = rect_centre(placement_footprint(spawn)),
                 .size = ENTITY_KINDS[ENTITY_SHIP].size};
    const bool pilot_fits = zone != LEVEL_AIR && body_find_room(&pilot, false, solids, NUDGE_REACH);
    const bool on_floor =
        pilot_fits && solids_sweep_box(solids, body_box(&pilot), vec2(0, TILE_SIZE / 2.0f)).blocked;
    if (zone != LEVEL_FOOT && !on_floor && body_find_room(&ship, true, solids, NUDGE_REACH)) {
        return (Arrival){ENTITY_SHIP, ship};
    }
    return (Arrival){pilot_fits ? ENTITY_PILOT : ENTITY_NONE, pilot};
}

/* The distance to the nearest rival. One with a clear shot counts as nearer, and a friend only
 * keeps others from starting on top of it. */
static float safety_of(const Step *step, int own, Vec2 point)
{
    float safety = SAFE_DISTANCE;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *rival = player_body(step->zone, seat);
        if (!rival) {
            continue;
        }
        const float distance = vec2_distance(point, rival->body.position);
        const bool friendly = rules_allied(&step->zone->rules, seat, own);
        if (distance < (friendly ? TILE_SIZE : SAFE_DISTANCE)) {
            const bool exposed = sight_is_clear(&step->solids, point, rival->body.position);
            safety = minf(safety, exposed ? distance * EXPOSED_SHARE : distance);
        }
    }
    return safety;
}

static bool is_taken(const Step *step, Vec2 point)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(step->zone, seat);
        if (body && vec2_distance(point, body->body.position) < ELBOW_ROOM) {
            return true;
        }
    }
    return false;
}

/* A raid starts where its file says, and friends share a point only when those are all taken. */
static float merit_of(const Step *step, int seat, const Placement *spawn, Vec2 point)
{
    if (MODES[step->zone->rules.mode].cooperative) {
        if (spawn->automatic) {
            return 1;
        }
        return is_taken(step, point) ? 2 : 3;
    }
    return 1 + safety_of(step, seat, point);
}

static Arrival best_arrival(const Step *step, int seat)
{
    const Level *level = step->level;
    Arrival best = {.kind = ENTITY_NONE};
    float best_score = -1;
    for (int i = 0; i < level->placement_count; i++) {
        if (level->placements[i].kind != ENTITY_SPAWN) {
            continue;
        }
        const Arrival arrival = spawn_arrival(&step->solids, &level->placements[i]);
        const float luck = rng_between(&step->zone->rng, WORST_LUCK, 1);
        const float score =
            merit_of(step, seat, &level->placements[i], arrival.body.position) * luck;
        if (arrival.kind != ENTITY_NONE && score > best_score) {
            best = arrival;
            best_score = score;
        }
    }
    return best;
}

Entity *spawn_body(const Step *step, int seat)
{
    const Level *level = step->level;
    Arrival best = {.kind = ENTITY_NONE};
    if (step->zone->checkpoint != NO_PLACEMENT) {
        best = spawn_arrival(&step->solids, &level->placements[step->zone->checkpoint]);
    }
    best = best.kind != ENTITY_NONE ? best : best_arrival(step, seat);
    if (best.kind == ENTITY_NONE) {
        return NULL;
    }
    Entity *body = entity_spawn(step, best.kind, best.body.position, seat);
    const Vec2 inward = vec2_sub(rect_centre(level->bounds), best.body.position);
    body->angle = vec2_angle(best.kind == ENTITY_SHIP ? inward : vec2(inward.x, 0));
    return body;
}
