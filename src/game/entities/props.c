/* Stalactites, boulders and barrels. */
#include "game/entities/behaviours.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/physics/sight.h"
#include "game/rock/craters.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

enum {
    SHAKING_TICKS = 20, /* a stalactite's warning */
    CREDIT_TICKS = SECONDS(4),
    BARREL_FUSE_TICKS = 6
};

static const float GRAVITY_SHARE = 0.4f;
static const float CRUSHING_SPEED = 7;
static const float RESTING_SPEED = 0.8f;
static const float ROLLING_DRAG = 0.985f;
static const float BARREL_DRAG = 0.85f;
static const float SHOVING_SHARE = 0.12f; /* of a body's speed, that it gives a boulder each tick */
static const Vec2 STALACTITE_WATCH = {56, 6 * TILE_SIZE};
static const float DENT_RADIUS = 40;

/* Returns its hardest impact. On level ground it comes to rest. */
static Vec2 tumble(const Step *step, Body *body, float ground_drag)
{
    const Forces forces = forces_at(&step->solids, body->position);
    const Vec2 velocity = vec2_scale(body->velocity, body->grounded ? ground_drag : 1);
    body->velocity =
        vec2_limit(forces_on_flier(&forces, velocity, step->tuning->move.gravity * GRAVITY_SHARE),
                   step->tuning->move.fastest_fall);
    return body_fly(body, &step->solids, vec2_length(body->velocity) > CRUSHING_SPEED ? 0.25f : 0);
}

/* A rock spares nobody, but the kill is only `seat`'s if the victim is a rival. */
static bool crush(const Step *step, const Entity *rock, int seat)
{
    const WeaponTuning *weight = &step->tuning->weapons[WEAPON_ROCK];
    for (int slot = 0;
         slot < step->zone->entities.count && vec2_length(rock->body.velocity) > CRUSHING_SPEED;
         slot++) {
        Entity *victim = &step->zone->entities.slots[slot];
        if (victim != rock && entity_present(victim) && victim->health > 0 &&
            victim->hurt_ticks == 0 && kind_is(victim->kind, KIND_MOBILE) &&
            strike_reaches(step, rock->body.position, rock->body.size.x / 2, victim) &&
            vec2_dot(vec2_sub(rock->body.velocity, victim->body.velocity),
                     vec2_toward(rock->body.position, victim->body.position)) >
                CRUSHING_SPEED / 2) {
            const bool rival = !rules_allied(&step->zone->rules, seat, victim->seat);
            damage_deal(step, victim,
                        (Blow){weight->damage, rival ? seat : NO_SEAT, victim->body.position,
                               vec2_scale(vec2_unit(rock->body.velocity), weight->knockback),
                               .weapon = WEAPON_ROCK});
            return true;
        }
    }
    return false;
}

void stalactite_struck(const Step *step, Entity *self, int seat)
{
    if (self->stalactite.loose_ticks == 0) {
        self->stalactite = (StalactiteState){seat == NO_SEAT ? 1 : SHAKING_TICKS, (int8_t)seat};
        step_announce(step, EVENT_LOOSENED, self, vec2(0, 1), 0);
    }
}

static bool is_disturbed(const Step *step, const Entity *self)
{
    const Vec2 here = self->body.position;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(step->zone, seat);
        if (!body) {
            continue;
        }
        const Vec2 way = vec2_sub(body->body.position, here);
        if (way.y > 0 && way.y < STALACTITE_WATCH.y && absf(way.x) < STALACTITE_WATCH.x &&
            sight_is_clear(&step->solids, here, body->body.position)) {
            return true;
        }
    }
    return shards_broken_within(&step->level->shards, &step->zone->broken,
                                rect_around(vec2(here.x, here.y - TILE_SIZE * 0.75f), vec2(1, 1)));
}

void stalactite_tick(const Step *step, Entity *self)
{
    StalactiteState *state = &self->stalactite;
    if (state->loose_ticks == 0 && !self->link.off && step_counts(step) &&
        is_disturbed(step, self)) {
        stalactite_struck(step, self, NO_SEAT);
    }
    state->loose_ticks += state->loose_ticks > 0;
    if (state->loose_ticks <= SHAKING_TICKS) {
        self->body.velocity = vec2(0, 0);
        return;
    }
    self->body.velocity.x = 0;
    const bool landed = tumble(step, &self->body, 1).y < 0;
    if ((crush(step, self, state->dropper) || landed) && !step->tentative) {
        step_announce(step, EVENT_DESTROYED, self, self->body.velocity, 0);
        rock_break(step, (Circle){body_feet(&self->body), DENT_RADIUS}, state->dropper);
        entity_remove(step, self);
    }
}

void stalactite_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing->progress = share(self->stalactite.loose_ticks, SHAKING_TICKS);
}

void boulder_struck(const Step *step, Entity *self, int seat)
{
    (void)step;
    self->boulder = (BoulderState){seat == NO_SEAT ? 0 : CREDIT_TICKS, (int8_t)seat};
}

void boulder_tick(const Step *step, Entity *self)
{
    Body *body = &self->body;
    const int mover = self->boulder.credit_ticks > 0 ? self->boulder.mover : NO_SEAT;
    self->boulder.credit_ticks -= self->boulder.credit_ticks > 0;
    const Vec2 impact = tumble(
        step, body, vec2_length(body->velocity) < RESTING_SPEED ? BARREL_DRAG : ROLLING_DRAG);
    self->angle = angle_wrap(self->angle + body->velocity.x / (body->size.x / 2));
    crush(step, self, mover);
    if (vec2_length(impact) > CRUSHING_SPEED) {
        step_announce(step, EVENT_BOUNCE, self, vec2_unit(impact), vec2_length(impact));
        rock_break(
            step,
            (Circle){vec2_along(body->position, vec2_unit(impact), -body->size.x / 2), DENT_RADIUS},
            mover);
    }
}

void boulder_touch(const Step *step, Entity *self, Entity *body)
{
    const Vec2 away = vec2_toward(body->body.position, self->body.position);
    const float closing = vec2_dot(vec2_sub(body->body.velocity, self->body.velocity), away);
    if (closing > 0 && vec2_dot(body->body.velocity, away) > 0) {
        self->body.velocity = vec2_along(self->body.velocity, away, closing * SHOVING_SHARE);
        body->body.velocity = vec2_along(body->body.velocity, away, -closing / 2);
        boulder_struck(step, self, body->seat);
    }
}

void barrel_tick(const Step *step, Entity *self)
{
    tumble(step, &self->body, BARREL_DRAG);
}

void barrel_wreck(const Step *step, Entity *self, int seat)
{
    step_announce(step, EVENT_DESTROYED, self, self->body.velocity, 0);
    fuse_light(step, self->body.position, BARREL_FUSE_TICKS, seat);
    entity_remove(step, self);
}
