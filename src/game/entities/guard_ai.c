#include "game/entities/guard_ai.h"

#include "base/trig.h"
#include "game/entities/pilot.h"
#include "game/physics/sight.h"
#include "game/step.h"

enum {
    SEARCH_TICKS = SECONDS(3),
    REST_TICKS = 30
};

static const float EARSHOT = 640;
static const float EYE_BELOW_HEAD = 10;
static const float AIM_RATE = 0.07f;

static bool is_soldier(const Entity *guard)
{
    return guard->kind == ENTITY_SOLDIER;
}

Vec2 watch_eye(const Entity *guard)
{
    const Body *body = &guard->body;
    return is_soldier(guard) ? vec2(body->position.x, body_box(body).min.y + EYE_BELOW_HEAD)
                             : body->position;
}

float watch_gaze(const Entity *guard)
{
    if (is_soldier(guard)) {
        return angle_points_left(guard->angle) ? PI : 0;
    }
    return guard->angle;
}

static bool sees_point(const Step *step, const Entity *guard, Vec2 point)
{
    const Vec2 eye = watch_eye(guard);
    const Vec2 offset = vec2_sub(point, eye);
    return vec2_length(offset) <= SIGHT_RANGE &&
           absf(angle_wrap(vec2_angle(offset) - watch_gaze(guard))) <= SIGHT_SPREAD &&
           sight_is_clear(&step->solids, eye, point);
}

/* The nearest player whose middle or head it sees, or NO_SEAT; *seen is that part. */
static int look(const Step *step, const Entity *guard, Vec2 *seen)
{
    int found = NO_SEAT;
    /* Nobody further than this has any part in range. */
    float nearest = SIGHT_RANGE + 2 * TILE_SIZE;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *target = player_body(step->zone, seat);
        if (!target || step->zone->players[seat].protected_ticks > 0) {
            continue;
        }
        const Vec2 middle = target->body.position;
        const Vec2 parts[] = {middle, {middle.x, body_box(&target->body).min.y + EYE_BELOW_HEAD}};
        const float distance = vec2_distance(guard->body.position, middle);
        for (int i = 0; i < COUNT_OF(parts) && distance < nearest; i++) {
            if (sees_point(step, guard, parts[i])) {
                found = seat;
                nearest = distance;
                *seen = parts[i];
            }
        }
    }
    return found;
}

static void enter(Watch *watch, WatchState state, int ticks)
{
    watch->state = state;
    watch->ticks = ticks;
}

/* After a burst it rests, and then needs to see someone afresh. */
static void fire(const Step *step, Entity *guard, Vec2 gun)
{
    Watch *watch = &guard->watch;
    if (watch->shots_left == 0) {
        enter(watch, WATCH_SEARCH, SEARCH_TICKS);
        return;
    }
    bullet_fire(step, (Firing){WEAPON_GUARD, NO_SEAT, gun, guard->angle, GUN_LENGTH});
    watch->shots_left--;
    watch->ticks =
        watch->shots_left > 0 ? step->tuning->weapons[WEAPON_GUARD].reload_ticks : REST_TICKS;
}

/* Slipping out of sight before the warning ends is an escape. */
static void engage(const Step *step, Entity *guard, bool in_sight)
{
    Watch *watch = &guard->watch;
    const Vec2 gun = is_soldier(guard) ? gun_position(&guard->body) : guard->body.position;
    guard->angle =
        angle_approach(guard->angle, vec2_angle(vec2_sub(watch->suspect, gun)), AIM_RATE);
    if (watch->ticks > 0) {
        return;
    }
    if (watch->state == WATCH_WARN) {
        const int shots = FEWEST_SHOTS + rng_below(&step->zone->rng, MOST_SHOTS - FEWEST_SHOTS + 1);
        watch->shots_left = in_sight ? shots : 0;
        watch->state = WATCH_FIRE;
    }
    fire(step, guard, gun);
}

void watch_step(const Step *step, Entity *guard)
{
    Watch *watch = &guard->watch;
    const int seat = look(step, guard, &watch->suspect);
    watch->ticks -= watch->ticks > 0;
    if (watch_is_engaged(watch)) {
        engage(step, guard, seat != NO_SEAT);
    } else if (seat != NO_SEAT) {
        enter(watch, WATCH_WARN, WARNING_TICKS);
        events_add(&step->zone->events,
                   (Event){EVENT_ALERT, NO_SEAT, (int8_t)seat, (uint8_t)guard->kind,
                           .position = watch_eye(guard)});
    } else if (watch->ticks == 0) {
        enter(watch, WATCH_PATROL, 0);
    }
}

void watch_suspect(Entity *guard, Vec2 place)
{
    if (!watch_is_engaged(&guard->watch)) {
        enter(&guard->watch, WATCH_SEARCH, SEARCH_TICKS);
        guard->watch.suspect = place;
    }
}

void guards_hear(const Step *step, Vec2 place)
{
    Entities *entities = &step->zone->entities;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        Entity *guard = &entities->slots[slot];
        if (kind_is(guard->kind, KIND_WATCHFUL) && !guard->absent &&
            vec2_distance(guard->body.position, place) < EARSHOT) {
            watch_suspect(guard, place);
        }
    }
}

void guard_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    const Watch *watch = &self->watch;
    thing_flag_if(thing, watch->state == WATCH_SEARCH, THING_SEARCHING);
    if (watch_is_engaged(watch)) {
        thing->flags |= THING_ALERT;
        thing->progress = watch->state == WATCH_WARN ? 1 - share(watch->ticks, WARNING_TICKS) : 1;
    }
}
