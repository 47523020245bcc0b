#include "game/modes/ball/ball.h"

#include "base/trig.h"
#include "game/hook/tow.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/rock/craters.h"
#include "game/step.h"

static const float GRAVITY_SHARE = 0.07f; /* of a pilot's */
static const float AIR_DRAG = 0.995f;
/* It holds a tow to about two thirds of a ship's speed, so that a defender can catch up. */
static const float TOWED_DRAG = 0.955f;
static const float BUOYANCY = 0.3f;
static const float TOP_SPEED = 24;
static const float WALL_BOUNCINESS = 0.72f;
static const float BODY_BOUNCINESS = 0.8f;
static const float DASH_KICK = 5;
/* A pilot's boot lifts it, or it would only ever roll. */
static const Vec2 BOOT_LIFT = {0, -3.5f};
static const float YANK_SPEED = 10;
static const float AUDIBLE_IMPACT = 2.5f;
static const float DENTING_IMPACT = 3;
static const float DENT_MARGIN = 22;

unsigned ball_towers(const Zone *zone, const Entity *ball)
{
    unsigned towers = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        towers |= (unsigned)(tow_load(zone, seat) == ball) << seat;
    }
    return towers;
}

float ball_fall(const Tuning *tuning)
{
    return tuning->move.gravity * GRAVITY_SHARE;
}

static void note_touch(const Rules *rules, BallState *ball, int seat)
{
    if (!ball->in_play) {
        *ball = (BallState){true, NO_SEAT, .last_rival = NO_SEAT};
    }
    if (seat == NO_SEAT) {
        return;
    }
    if (!rules_allied(rules, seat, ball->last_seat)) {
        ball->last_rival = ball->last_seat;
        ball->rival_ticks = ball->idle_ticks;
    }
    ball->last_seat = (int8_t)seat;
    ball->idle_ticks = 0;
}

static void tackle(const Step *step, Entity *self, int seat, int force)
{
    Zone *zone = step->zone;
    note_touch(&zone->rules, &self->ball, seat);
    for (int tower = 0; tower < MAX_SEATS && seat != NO_SEAT; tower++) {
        Hook *line = &zone->players[tower].hook;
        if (tow_load(zone, tower) != self || rules_allied(&zone->rules, seat, tower)) {
            continue;
        }
        line->fraying += force;
        if (line->fraying >= LINE_STRENGTH) {
            hook_release(step, tower);
            line->wait_ticks = CUT_LINE_TICKS;
            events_add(&zone->events, (Event){EVENT_LINE_CUT, (int8_t)seat, (int8_t)tower,
                                              ENTITY_BALL, .position = self->body.position});
        }
    }
}

void ball_struck(const Step *step, Entity *self, int seat)
{
    tackle(step, self, seat, BALL_HEALTH - self->health);
    self->health = BALL_HEALTH;
}

void ball_yank(const Step *step, Entity *self, const Entity *pilot)
{
    self->body.velocity =
        vec2_along(BOOT_LIFT, vec2_toward(self->body.position, pilot->body.position), YANK_SPEED);
    tackle(step, self, pilot->seat, LINE_STRENGTH);
}

static void roll(const Step *step, Entity *self, float drag)
{
    Body *body = &self->body;
    const Forces forces = forces_at(&step->solids, body->position);
    body->velocity =
        forces_on_flier(&forces, vec2_scale(body->velocity, drag), ball_fall(step->tuning));
    body->velocity.y -= forces.in_water ? BUOYANCY : 0;
    body->velocity = vec2_limit(body->velocity, TOP_SPEED);
    const Vec2 impact = body_fly(body, &step->solids, WALL_BOUNCINESS);
    self->angle = angle_wrap(self->angle + body->velocity.x / body->size.x);
    if (vec2_length(impact) > AUDIBLE_IMPACT) {
        step_announce(step, EVENT_BOUNCE, self, vec2_unit(impact), vec2_length(impact));
    }
    if (vec2_length(impact) > DENTING_IMPACT) {
        const Vec2 dent = vec2_along(body->position, vec2_unit(impact), -DENT_MARGIN);
        rock_break(step, (Circle){dent, body->size.x / 2 + DENT_MARGIN}, self->ball.last_seat);
    }
}

void ball_tick(const Step *step, Entity *self)
{
    BallState *state = &self->ball;
    const unsigned towers = ball_towers(step->zone, self);
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        if (towers >> step->turns[turn] & 1) {
            note_touch(&step->zone->rules, state, step->turns[turn]);
        }
    }
    if (!state->in_play && vec2_length(self->body.velocity) == 0) {
        return;
    }
    note_touch(&step->zone->rules, state, NO_SEAT);
    state->rival_ticks = mini(state->rival_ticks + 1, BALL_IDLE_TICKS);
    state->idle_ticks = mini(state->idle_ticks + 1, BALL_IDLE_TICKS);
    roll(step, self, towers ? TOWED_DRAG : AIR_DRAG);
    if (state->idle_ticks == BALL_IDLE_TICKS && step_counts(step)) {
        entity_restore(step, self);
        step_announce(step, EVENT_SPAWN, self, vec2(0, 0), 0);
    }
}

/* How deep a ship or pilot is in the ball. */
static float overlap_with(const Entity *ball, const Entity *body)
{
    const Vec2 centre = ball->body.position;
    const float gap = body->kind == ENTITY_SHIP
                          ? vec2_distance(centre, body->body.position) - body->body.size.x / 2
                          : vec2_distance(centre, rect_nearest(body_box(&body->body), centre));
    return ball->body.size.x / 2 - gap;
}

void ball_touch(const Step *step, Entity *self, Entity *body)
{
    const float overlap = overlap_with(self, body);
    if (overlap <= 0) {
        return;
    }
    const bool flown = body->kind == ENTITY_SHIP;
    const Vec2 away = vec2_toward(body->body.position, self->body.position);
    const float closing = vec2_dot(vec2_sub(body->body.velocity, self->body.velocity), away);
    body_shove(&self->body, true, &step->solids, vec2_scale(away, overlap));
    body_shove(&body->body, flown, &step->solids,
               vec2_scale(away, -maxf(overlap_with(self, body), 0)));
    tackle(step, self, body->seat, LINE_STRENGTH);
    if (closing <= 0) {
        return;
    }
    const float mass = entity_mass(step->tuning, body);
    const float impulse = closing * (1 + BODY_BOUNCINESS) / (mass + BALL_MASS);
    const float kick = player_is_dashing(&step->zone->players[body->seat]) ? DASH_KICK : 0;
    self->body.velocity = vec2_along(self->body.velocity, away, impulse * mass + kick);
    if (flown) {
        body->body.velocity = vec2_along(body->body.velocity, away, -impulse * BALL_MASS);
    }
    if (closing > AUDIBLE_IMPACT) {
        self->body.velocity = vec2_along(self->body.velocity, BOOT_LIFT, flown ? 0 : 1);
        events_add(&step->zone->events, (Event){EVENT_KICK, body->seat, NO_SEAT, ENTITY_BALL,
                                                self->body.position, away, closing});
    }
}

void ball_show(const Zone *zone, const Entity *self, Thing *thing)
{
    thing->seat = (int8_t)(self->ball.in_play ? self->ball.last_seat : NO_SEAT);
    thing->progress = share(self->ball.idle_ticks, BALL_IDLE_TICKS);
    thing_flag_if(thing, self->ball.in_play, THING_ACTIVE);
    thing_flag_if(thing, ball_towers(zone, self) != 0, THING_TOWED);
}
