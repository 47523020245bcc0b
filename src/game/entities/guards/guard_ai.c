#include "game/entities/guards/guard_ai.h"

#include "base/trig.h"
#include "game/entities/guards/lobbing.h"
#include "game/entities/pilot.h"
#include "game/links/links.h"
#include "game/physics/sight.h"
#include "game/step.h"
#include "game/weapons/ailments.h"

enum {
    SEARCH_TICKS = SECONDS(3)
};

static const float EARSHOT = 640;
static const float EYE_BELOW_HEAD = 10;
static const float MORTAR_BLIND_RANGE = 2.5f * TILE_SIZE;

static bool is_soldier(const Entity *guard)
{
    return guard->kind == ENTITY_SOLDIER || guard->kind == ENTITY_WARDEN;
}

static Vec2 gun_of(const Entity *guard)
{
    return is_soldier(guard) || guard->kind == ENTITY_SNIPER ? gun_position(&guard->body)
                                                             : guard->body.position;
}

Vec2 watch_eye(const Entity *guard)
{
    const Body *body = &guard->body;
    return is_soldier(guard) ? vec2(body->position.x, body_box(body).min.y + EYE_BELOW_HEAD)
                             : gun_of(guard);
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
    const Drill *drill = guard_drill(guard->kind);
    if (vec2_length(offset) > drill->range) {
        return false;
    }
    if (guard->kind == ENTITY_MORTAR) {
        return vec2_length(offset) > MORTAR_BLIND_RANGE && lob_at(step, eye, point).is_clear;
    }
    return (drill->spread >= PI ||
            absf(angle_wrap(vec2_angle(offset) - watch_gaze(guard))) <= drill->spread) &&
           sight_is_clear(&step->solids, eye, point);
}

/* The nearest player whose middle or head it sees, or NO_SEAT; *seen is that part. */
static int look(const Step *step, const Entity *guard, Vec2 *seen)
{
    int found = NO_SEAT;
    /* Nobody further than this has any part in range. */
    float nearest = guard_drill(guard->kind)->range + 2 * TILE_SIZE;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *target = player_body(step->zone, seat);
        if (!target || step->zone->players[seat].protected_ticks > 0 ||
            entity_is_hidden(step->zone, target)) {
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
static void fire(const Step *step, Entity *guard)
{
    Watch *watch = &guard->watch;
    const Drill *drill = guard_drill(guard->kind);
    if (watch->shots_left == 0) {
        enter(watch, WATCH_SEARCH, SEARCH_TICKS);
        return;
    }
    watch->shots_left--;
    watch->ticks = watch->shots_left > 0 ? step->tuning->weapons[drill->weapon].reload_ticks
                                         : drill->after_ticks;
    bullet_fire(step, (Firing){drill->weapon, NO_SEAT, gun_of(guard), guard->angle,
                               maxf(GUN_LENGTH, guard->body.size.x / 2)});
}

static void aim(const Step *step, Entity *guard)
{
    const Drill *drill = guard_drill(guard->kind);
    const Watch *watch = &guard->watch;
    if (drill->lock_ticks > 0 && (watch->state != WATCH_WARN || watch->ticks < drill->lock_ticks)) {
        return;
    }
    const float goal = drill->weapon == WEAPON_SHELL
                           ? lob_at(step, gun_of(guard), watch->suspect).angle
                           : vec2_angle(vec2_sub(watch->suspect, gun_of(guard)));
    guard->angle = angle_approach(guard->angle, goal, drill->aim_rate);
}

/* Slipping out of sight before the warning ends is an escape, unless the aim was locked. */
static void engage(const Step *step, Entity *guard, bool in_sight)
{
    Watch *watch = &guard->watch;
    const Drill *drill = guard_drill(guard->kind);
    aim(step, guard);
    if (watch->ticks > 0) {
        return;
    }
    if (watch->state == WATCH_WARN && drill->most_shots == 0) {
        enter(watch, WATCH_FIRE, drill->after_ticks);
        return;
    }
    if (watch->state == WATCH_WARN) {
        const int shots = drill->fewest_shots +
                          rng_below(&step->zone->rng, drill->most_shots - drill->fewest_shots + 1);
        watch->shots_left = in_sight || drill->lock_ticks > 0 ? shots : 0;
        watch->state = WATCH_FIRE;
    }
    fire(step, guard);
}

const Entity *nearest_player(const Zone *zone, Vec2 place)
{
    const Entity *nearest = NULL;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(zone, seat);
        if (body && !entity_is_hidden(zone, body) &&
            (!nearest || vec2_distance(place, body->body.position) <
                             vec2_distance(place, nearest->body.position))) {
            nearest = body;
        }
    }
    return nearest;
}

void watch_step(const Step *step, Entity *guard)
{
    Watch *watch = &guard->watch;
    const int seat = look(step, guard, &watch->suspect);
    const Entity *quarry = watch->hunts ? nearest_player(step->zone, guard->body.position) : NULL;
    watch->ticks -= watch->ticks > 0;
    if (watch_is_engaged(watch)) {
        engage(step, guard, seat != NO_SEAT);
    } else if (seat != NO_SEAT) {
        enter(watch, WATCH_WARN, drill_warning_ticks(guard_drill(guard->kind), step->tuning));
        links_raise_alarm(step, guard);
        events_add(&step->zone->events,
                   (Event){EVENT_ALERT, NO_SEAT, (int8_t)seat, (uint8_t)guard->kind,
                           .position = watch_eye(guard)});
    } else if (quarry) {
        watch_suspect(guard, quarry->body.position);
    } else if (watch->ticks == 0) {
        enter(watch, WATCH_PATROL, 0);
    }
}

Vec2 guard_post(const Step *step, const Entity *guard)
{
    return entity_placement(step, guard) < 0 ? guard->watch.post
                                             : rect_centre(placement_box(entity_post(step, guard)));
}

/* One that was spawned looks toward the middle of the zone. */
bool guard_post_faces_left(const Step *step, const Entity *guard)
{
    return entity_placement(step, guard) < 0
               ? guard->watch.post.x > rect_centre(step->level->bounds).x
               : entity_post(step, guard)->faces_left;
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
    for (int slot = 0; slot < entities->count; slot++) {
        Entity *guard = &entities->slots[slot];
        if (kind_is(guard->kind, KIND_WATCHFUL) && !guard->absent &&
            vec2_distance(guard->body.position, place) < EARSHOT) {
            watch_suspect(guard, place);
        }
    }
}

void guard_show(const Zone *zone, const Entity *self, Thing *thing)
{
    const Watch *watch = &self->watch;
    thing_flag_if(thing, watch->state == WATCH_SEARCH && !watch->hunts, THING_SEARCHING);
    if (watch_is_engaged(watch)) {
        thing->flags |= THING_ALERT;
        const int warning = drill_warning_ticks(guard_drill(self->kind), &zone->rules.tuning);
        thing->progress = watch->state == WATCH_WARN ? 1 - share(watch->ticks, warning) : 1;
    }
}
