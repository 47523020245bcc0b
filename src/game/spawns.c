#include "game/spawns.h"

#include "base/trig.h"
#include "game/entities/behaviours.h"
#include "game/modes/ball/ball.h"
#include "game/modes/modes.h"
#include "game/modes/race/gates.h"
#include "game/modes/race/race.h"
#include "game/modes/training.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/physics/sight.h"
#include "game/step.h"

/* Beyond this a rival is no danger, so points further off are equally good. */
static const float SAFE_DISTANCE = 1100;
static const float EXPOSED_SHARE = 0.7f; /* of its distance, for a rival with a clear shot */

/* A little chance, so that nobody can lie in wait at the one best point. */
static const float WORST_LUCK = 0.85f;

/* A place beside a point that is taken is worth this share of its safety, which is less than almost
 * any point that is free. */
static const float ASIDE_SHARE = 0.05f;

/* Sharing a place is for a zone that has no room at all. */
static const float SHARED_MERIT = 0.5f;

/* Between neighbours, where there is the room. It puts pilots a tile apart. */
static const float ELBOW_ROOM = 36;
static const float TIGHT_ROOM = 4;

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

static bool starts_together(const Step *step)
{
    const ModeInfo *mode = &MODES[step->zone->rules.mode];
    return mode->cooperative || mode->is_race;
}

static bool is_taken(const Step *step, const Body *place)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *other = player_body(step->zone, seat);
        if (other && rect_overlaps(body_box(place), body_box(&other->body))) {
            return true;
        }
    }
    return false;
}

static bool is_harmless(const Step *step, const Body *place)
{
    return solids_find_fixture(&step->solids, body_box(place), KIND_HAZARD | KIND_LAUNCHES) ==
           NO_PLACEMENT;
}

/* Moves as far as it can, and says whether that was all the way. */
static bool slide(const Step *step, Arrival *arrival, Vec2 move)
{
    Body *body = &arrival->body;
    const Hit hit = arrival->kind == ENTITY_SHIP
                        ? solids_sweep_circle(&step->solids, body_circle(body), move)
                        : solids_sweep_box(&step->solids, body_box(body), move);
    body->position = vec2_along(body->position, move, hit.t);
    return !hit.blocked;
}

/* Along a floor, and at most a tile up or down, so that there is a way back. */
static bool pace(const Step *step, Arrival *pilot, float across)
{
    const float height = pilot->body.position.y;
    Arrival level = *pilot;
    if (slide(step, &level, vec2(across, 0))) {
        *pilot = level;
    } else if (!slide(step, pilot, vec2(0, -TILE_SIZE)) || !slide(step, pilot, vec2(across, 0))) {
        return false;
    }
    return !slide(step, pilot, vec2(0, height + TILE_SIZE + 1 - pilot->body.position.y));
}

/* Of the free places in line with a point, the furthest from rivals, and then the nearest. */
static Arrival look_beside(const Step *step, int seat, Arrival point, float room)
{
    static const Vec2 WAYS[] = {{1, 0},  {-1, 0},  {0, -1}, {0, 1},
                                {1, -1}, {-1, -1}, {1, 1},  {-1, 1}};
    const bool walks = point.kind == ENTITY_PILOT && room == ELBOW_ROOM;
    const Vec2 stride = vec2_add(point.body.size, vec2(room, room));
    Arrival best = {.kind = ENTITY_NONE};
    float best_score = -FLT_MAX;
    for (int way = 0; way < (walks ? 2 : COUNT_OF(WAYS)); way++) {
        const Vec2 move = {WAYS[way].x * stride.x, WAYS[way].y * stride.y};
        Arrival place = point;
        for (int strides = 1; strides < MAX_SEATS; strides++) {
            if (!(walks ? pace(step, &place, move.x) : slide(step, &place, move)) ||
                !is_harmless(step, &place.body)) {
                break;
            }
            const bool friendly = starts_together(step);
            const float score =
                (friendly ? 0 : safety_of(step, seat, place.body.position)) - (float)strides;
            if (score > best_score && !is_taken(step, &place.body)) {
                best = place;
                best_score = score;
            }
        }
    }
    return best;
}

/* Moves an arrival off whoever is there. False, leaving it be, if there is no room. */
static bool step_aside(const Step *step, int seat, Arrival *arrival)
{
    Arrival aside = look_beside(step, seat, *arrival, ELBOW_ROOM);
    aside = aside.kind != ENTITY_NONE ? aside : look_beside(step, seat, *arrival, TIGHT_ROOM);
    *arrival = aside.kind != ENTITY_NONE ? aside : *arrival;
    return aside.kind != ENTITY_NONE;
}

/* A raid starts where its file says. */
static float raid_merit(const Placement *spawn, bool taken)
{
    if (spawn->automatic) {
        return 1;
    }
    return taken ? 2 : 3;
}

/* Where the seat's base is, if it has one and has yet to start; otherwise NULL. */
static const Entity *starting_base(const Step *step, int seat)
{
    const Entities *entities = &step->zone->entities;
    for (int slot = FIRST_PLACED_SLOT;
         slot < entities->count && step->zone->players[seat].tally.deaths == 0; slot++) {
        if (entities->slots[slot].kind == ENTITY_BASE &&
            entities->slots[slot].base.seats >> seat & 1) {
            return &entities->slots[slot];
        }
    }
    return NULL;
}

/* Also moves the arrival aside if its point is taken. */
static float merit_of(const Step *step, int seat, const Placement *spawn, Arrival *arrival)
{
    if (lava_threatens(&step->solids, body_box(&arrival->body))) {
        return 0;
    }
    const bool taken = is_taken(step, &arrival->body);
    if (taken && !step_aside(step, seat, arrival)) {
        return SHARED_MERIT;
    }
    if (starts_together(step)) {
        return raid_merit(spawn, taken);
    }
    const Entity *goal = goal_defended_by(step->zone, seat);
    if (goal) {
        return 1 + (taken ? ASIDE_SHARE : 1) * MAX_COORDINATE /
                       (1 + vec2_distance(goal->body.position, arrival->body.position));
    }
    const Entity *base = starting_base(step, seat);
    if (base) {
        return 1 +
               MAX_COORDINATE / (1 + vec2_distance(base->body.position, arrival->body.position));
    }
    return 1 + safety_of(step, seat, arrival->body.position) * (taken ? ASIDE_SHARE : 1);
}

static bool has_usable_named_spawn(const Level *level)
{
    bool found = false;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *spawn = &level->placements[i];
        found |= spawn->kind == ENTITY_SPAWN && !spawn->automatic && !spawn->unusable;
    }
    return found;
}

static Arrival best_arrival(const Step *step, int seat)
{
    const Level *level = step->level;
    /* A raid's only start may lie apart from the automatic spawns. */
    const bool any_will_do = starts_together(step) && !has_usable_named_spawn(level);
    Arrival best = {.kind = ENTITY_NONE};
    float best_score = -1;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *spawn = &level->placements[i];
        if (spawn->kind != ENTITY_SPAWN || (spawn->unusable && !any_will_do)) {
            continue;
        }
        Arrival arrival = spawn_arrival(&step->solids, spawn);
        const float luck = rng_between(&step->zone->rng, WORST_LUCK, 1);
        const float score =
            arrival.kind != ENTITY_NONE ? merit_of(step, seat, spawn, &arrival) * luck : -1;
        if (score > best_score) {
            best = arrival;
            best_score = score;
        }
    }
    return best;
}

static bool is_at_an_exit(const Level *level, const Body *place)
{
    bool found = false;
    for (int i = 0; i < level->placement_count; i++) {
        found |= level->placements[i].kind == ENTITY_EXIT &&
                 rect_overlaps(placement_box(&level->placements[i]), body_box(place));
    }
    return found;
}

/* Where the rules say that the seat starts, if that is open space. A pilot who was ducking needs a
 * nudge to stand. */
static Arrival resumed_arrival(const Step *step, int seat)
{
    const Start *start = &step->zone->rules.starts[seat];
    Arrival arrival = {start->flying ? ENTITY_SHIP : ENTITY_PILOT, {.position = start->position}};
    arrival.body.size = ENTITY_KINDS[arrival.kind].size;
    const bool open =
        start->given && step->zone->tick == 1 &&
        step->level->kind != (start->flying ? LEVEL_FOOT : LEVEL_AIR) &&
        !solids_overlap_circle(&step->solids, (Circle){start->position, 1}) &&
        body_find_room(&arrival.body, start->flying, &step->solids, NUDGE_REACH / 2) &&
        is_harmless(step, &arrival.body) && !is_at_an_exit(step->level, &arrival.body);
    return open ? arrival : (Arrival){.kind = ENTITY_NONE};
}

Entity *spawn_body(const Step *step, int seat)
{
    const Level *level = step->level;
    Arrival best = resumed_arrival(step, seat);
    if (best.kind == ENTITY_NONE && step->zone->checkpoint != NO_PLACEMENT) {
        best = spawn_arrival(&step->solids, &level->placements[step->zone->checkpoint]);
    }
    if (best.kind == ENTITY_NONE && MODES[step->zone->rules.mode].is_course) {
        best = training_arrival(level, seat);
    }
    if (best.kind == ENTITY_NONE && MODES[step->zone->rules.mode].is_race) {
        best = race_arrival(step, seat);
    }
    if (best.kind == ENTITY_NONE) {
        best = best_arrival(step, seat);
    } else if (is_taken(step, &best.body)) {
        step_aside(step, seat, &best);
    }
    if (best.kind == ENTITY_NONE) {
        return NULL;
    }
    if (step->zone->players[seat].tally.deaths > 0) {
        lava_fall_back(step, best.body.position);
    }
    Entity *body = entity_spawn(step, best.kind, best.body.position, seat);
    const Entity *gate = gate_next_for(step->zone, seat);
    const Vec2 inward =
        vec2_sub(gate ? gate->body.position : rect_centre(level->bounds), best.body.position);
    body->angle = vec2_angle(best.kind == ENTITY_SHIP ? inward : vec2(inward.x, 0));
    return body;
}
