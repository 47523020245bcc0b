#include "game/entities/guards/guards.h"

#include "base/trig.h"
#include "game/boarding.h"
#include "game/entities/guards/guard_ai.h"
#include "game/entities/guards/moving.h"
#include "game/entities/ship.h"
#include "game/hook/hijack.h"
#include "game/level/path.h"
#include "game/links/links.h"
#include "game/modes/modes.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/step.h"

enum {
    DASH_RECHARGE_TICKS = SECONDS(5), /* longer than a pass, so that every other one has none */
    BUCKING_TICKS = 30                /* from being hooked to dashing */
};

/* Shares of what its class of ship can do. */
static const float CRUISING_PACE = 0.3f;
static const float FIGHTING_PACE = 0.55f;
static const float DASHING_PACE = 0.75f;

static const float CONVOY_SPEED = 4;
static const float CONVOY_SLACK = 24; /* ticks by which it may fall behind */
static const float CONVOY_AGILITY = 0.25f;

static const float CIRCUIT_RADIUS = 150;
static const float CIRCUIT_LEAD = 0.9f; /* radians */
static const float LEASH = 1200;
static const float THRUST_ARC = 0.7f;
static const float LEAST_HULL = 0.5f; /* of a stolen ship's health, however it was shot up */

const char *fighter_class_name(int variant)
{
    static const char *const NAMES[] = {"DART", "BULL", "MOLE", "MOTH"};
    _Static_assert(COUNT_OF(NAMES) == SHIP_CLASS_COUNT, "a fighter may fly any class");
    return variant < SHIP_CLASS_COUNT ? NAMES[variant] : NULL;
}

static const ShipTuning *hull_of(const Step *step, const Entity *self)
{
    return &step->tuning->ships[self->variant];
}

static void fly(const Step *step, Entity *self, unsigned held, float pace)
{
    Body *body = &self->body;
    const ShipTuning *hull = hull_of(step, self);
    const Forces forces = forces_at(&step->solids, body->position);
    self->fighter.thrusting = held & BUTTON_THRUST;
    body->velocity = forces_on_flier(
        &forces, ship_cruise(hull, body->velocity, vec2_from_angle(self->angle), held, pace), 0);
    body_fly(body, &step->solids, hull->bounciness);
}

static void fly_toward(const Step *step, Entity *self, Vec2 goal, float pace)
{
    const float heading = vec2_angle(guard_way_to(step, self, goal));
    self->angle = angle_approach(self->angle, heading, hull_of(step, self)->turn_rate);
    const bool lined_up = absf(angle_wrap(heading - self->angle)) < THRUST_ARC;
    fly(step, self, lined_up ? BUTTON_THRUST : BUTTON_DOWN, pace);
}

/* A point a little further round a circle than it is. */
static Vec2 circuit(const Entity *self, Vec2 centre, float radius)
{
    const float bearing = vec2_angle(vec2_sub(self->body.position, centre));
    return vec2_along(centre, vec2_from_angle(bearing + CIRCUIT_LEAD), radius);
}

static void try_dash(const Step *step, Entity *self)
{
    const ShipTuning *hull = hull_of(step, self);
    if (self->fighter.dash_wait_ticks == 0) {
        const Vec2 nose = vec2_from_angle(self->angle);
        self->fighter.dash_ticks = hull->dash_ticks;
        self->fighter.dash_wait_ticks = DASH_RECHARGE_TICKS;
        self->body.velocity = vec2_scale(nose, hull->dash_speed * DASHING_PACE);
        step_announce(step, EVENT_DASH, self, nose, 0);
    }
}

/* It has no hand free for its gun. One that was caught unawares does not think of its dash. */
static void buck(const Step *step, Entity *self)
{
    if (++self->fighter.hooked_ticks == BUCKING_TICKS && self->watch.state != WATCH_PATROL) {
        try_dash(step, self);
    }
    const Vec2 ahead = vec2_along(self->body.position, vec2_from_angle(self->angle), LEASH);
    fly_toward(step, self, ahead, CRUISING_PACE);
}

static void fight(const Step *step, Entity *self)
{
    const Watch *watch = &self->watch;
    const float angle = self->angle;
    const bool was_spent = watch_is_spent(watch);
    watch_step(step, self);
    const Vec2 post = guard_post(step, self);
    if (watch_is_spent(watch)) {
        self->angle = angle;
        if (!was_spent) {
            try_dash(step, self);
        }
        fly_toward(step, self, circuit(self, watch->suspect, 3 * CIRCUIT_RADIUS), FIGHTING_PACE);
    } else if (watch_is_engaged(watch)) {
        fly(step, self, watch->state == WATCH_WARN ? BUTTON_DOWN : BUTTON_THRUST, FIGHTING_PACE);
    } else if (watch->state == WATCH_SEARCH &&
               (watch->hunts || vec2_distance(post, watch->suspect) < LEASH)) {
        fly_toward(step, self, watch->suspect, FIGHTING_PACE);
    } else {
        fly_toward(step, self, circuit(self, post, CIRCUIT_RADIUS), CRUISING_PACE);
    }
}

/* The point that it follows waits for it, should a blow or a door hold it back. */
static void keep_to_path(const Step *step, Entity *self, const Placement *path)
{
    Body *body = &self->body;
    const float speed = placement_speed(path, CONVOY_SPEED);
    const Vec2 start = rect_centre(placement_box(path));
    const Vec2 way =
        vec2_sub(vec2_add(start, path_offset(path, self->fighter.travelled)), body->position);
    self->fighter.travelled += vec2_length(way) < CONVOY_SLACK * speed ? speed : 0;
    self->fighter.thrusting = vec2_length(way) > speed;
    body->velocity = vec2_lerp(
        body->velocity, vec2_limit(vec2_scale(way, 2 / CONVOY_SLACK), 2 * speed), CONVOY_AGILITY);
    if (self->fighter.thrusting && !watch_is_engaged(&self->watch)) {
        self->angle = angle_approach(self->angle, vec2_angle(way), hull_of(step, self)->turn_rate);
    }
    body_fly(body, &step->solids, 0);
}

/* It minds its own business until it has been hurt. */
static void fly_in_convoy(const Step *step, Entity *self, const Placement *path)
{
    if (self->health == entity_full_health(step->tuning, self)) {
        self->watch.state = WATCH_PATROL;
    } else if (!hijacker_of(step->zone, self)) {
        watch_step(step, self);
    }
    keep_to_path(step, self, path);
}

void fighter_tick(const Step *step, Entity *self)
{
    FighterState *state = &self->fighter;
    const Placement *path = link_path_of(step, self);
    if (path) {
        /* It has no dash, so it is always fair game. */
        state->dash_wait_ticks = DASH_RECHARGE_TICKS;
        fly_in_convoy(step, self, path);
    } else if (state->dash_ticks > 0) {
        state->dash_ticks--;
        body_fly(&self->body, &step->solids, hull_of(step, self)->bounciness);
    } else if (hijacker_of(step->zone, self)) {
        buck(step, self);
    } else {
        state->hooked_ticks = 0;
        state->dash_wait_ticks -= state->dash_wait_ticks > 0;
        fight(step, self);
    }
}

bool fighter_takes_hook(const Entity *self)
{
    return self->fighter.dash_ticks == 0;
}

void fighter_prised(const Step *step, Entity *self, Entity *pilot)
{
    const Entity flown = *self;
    Tally *tally = &step->zone->players[pilot->seat].tally;
    tally->hijacks++;
    tally->guards++;
    tally->score += MODES[step->zone->rules.mode].cooperative;
    step_report(step, EVENT_HIJACKED, pilot->seat, self, vec2(0, -1));
    entity_remove(step, self);

    Entity *ship = entity_spawn(step, ENTITY_SHIP, flown.body.position, NO_SEAT);
    const float whole = share(flown.health, entity_full_health(step->tuning, &flown));
    ship_fit_out(step, ship, (ShipClass)flown.variant);
    ship->health = (int)((float)ship->health * maxf(whole, LEAST_HULL));
    ship->body.velocity = flown.body.velocity;
    ship->angle = flown.angle;
    boarding_board(step, pilot, ship);
}

void fighter_show(const Zone *zone, const Entity *self, Thing *thing)
{
    guard_show(zone, self, thing);
    thing->ship_class = self->variant;
    thing_flag_if(thing, self->fighter.thrusting, THING_THRUSTING);
    thing_flag_if(thing, self->watch.state == WATCH_WARN, THING_BRAKING);
    thing_flag_if(thing, self->fighter.dash_ticks > 0, THING_DASHING);
    thing_flag_if(thing, self->fighter.dash_wait_ticks == 0 && self->watch.state != WATCH_PATROL,
                  THING_ACTIVE);
}
