#include "game/entities/core.h"

#include "game/hook/tow.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/step.h"

enum {
    LINE_HEALTH = 3 * HEALTH_PER_PIP, /* the damage that shoots it loose */
    SAFE_TICKS = SECONDS(2.5),        /* or two ships side by side would trade it for ever */
    FUMBLE_TICKS = SECONDS(1)         /* before its last carrier can have it back */
};

static const float GRAVITY_SHARE = 0.25f;
static const float DRAG = 0.985f;
static const float GROUND_DRAG = 0.85f;
static const float BOUNCINESS = 0.35f;
static const float RESTING_SPEED = 2;
static const float GATHERING_SPEED = 48; /* from the hook's tip to the hand */

Entity *core_carried_by(const Zone *zone, int seat)
{
    return entities_find(&zone->entities, zone->players[seat].core);
}

bool core_can_be_hooked(const Zone *zone, const Entity *core, const Entity *body)
{
    if (core->absent || core_carried_by(zone, body->seat)) {
        return false;
    }
    if (core->seat != NO_SEAT) {
        return core->core.on_line && core->core.safe_ticks == 0 &&
               !rules_allied(&zone->rules, core->seat, body->seat);
    }
    if (core->core.dropped_ticks == 0) {
        return body->kind == ENTITY_PILOT;
    }
    return core->core.last_carrier != body->seat ||
           core->core.dropped_ticks <= CORE_RETURN_TICKS - FUMBLE_TICKS;
}

static void set_carrier(const Step *step, Entity *core, int seat)
{
    if (core->seat != NO_SEAT) {
        step->zone->players[core->seat].core = (Handle){0};
    }
    if (seat != NO_SEAT) {
        step->zone->players[seat].core = entity_handle(&step->zone->entities, core);
    }
    core->core = (CoreState){.last_carrier = core->seat};
    core->seat = (int8_t)seat;
    core->health = 0;
}

void core_take(const Step *step, Entity *core, int seat)
{
    set_carrier(step, core, seat);
    core->core.safe_ticks = SAFE_TICKS;
    core->body.grounded = false;
    step_credit(step, EVENT_CORE_TAKEN, core, seat);
}

/* On its way to a pilot's hand it passes through rock, so it may have to step out, or go home. */
static void core_drop(const Step *step, Entity *core)
{
    step_announce(step, EVENT_CORE_DROPPED, core, vec2(0, 0), 0);
    set_carrier(step, core, NO_SEAT);
    const bool in_the_open = body_find_room(&core->body, true, &step->solids, NUDGE_REACH);
    core->core.dropped_ticks = in_the_open ? CORE_RETURN_TICKS : 1;
}

void core_wreck(const Step *step, Entity *self, int seat)
{
    (void)seat;
    core_drop(step, self);
}

static void tumble(const Step *step, Body *body)
{
    body->velocity = vec2_scale(body->velocity, body->grounded ? GROUND_DRAG : DRAG);
    const Forces forces = forces_at(&step->solids, body->position);
    body->velocity =
        forces_on_flier(&forces, body->velocity, step->tuning->move.gravity * GRAVITY_SHARE);
    body_fly(body, &step->solids, vec2_length(body->velocity) > RESTING_SPEED ? BOUNCINESS : 0);
    if (body->grounded && vec2_length(body->velocity) < RESTING_SPEED) {
        body_shove(body, true, &step->solids, vec2(0, 1));
    }
}

static void lie_dropped(const Step *step, Entity *core)
{
    tumble(step, &core->body);
    if (--core->core.dropped_ticks == 0) {
        entity_restore(step, core);
        step_announce(step, EVENT_CORE_RETURNED, core, vec2(0, 0), 0);
    }
}

static void put_on_line(const Step *step, Entity *core, const Entity *ship)
{
    core->core.on_line = true;
    core->health = LINE_HEALTH;
    if (!body_find_room(&core->body, true, &step->solids, NUDGE_REACH)) {
        core->body.position = ship->body.position;
    }
    tow_begin(step, ship, core);
}

static void be_carried(const Step *step, Entity *core)
{
    const Entity *carrier = player_body(step->zone, core->seat);
    const bool kept = carrier && core_carried_by(step->zone, core->seat) == core;
    if (!kept || (core->core.on_line && tow_load(step->zone, core->seat) != core)) {
        core_drop(step, core);
    } else if (core->core.on_line) {
        tumble(step, &core->body);
    } else if (carrier->kind == ENTITY_SHIP) {
        put_on_line(step, core, carrier);
    } else {
        const Vec2 way = vec2_sub(carrier->body.position, core->body.position);
        core->body.position = vec2_add(core->body.position, vec2_limit(way, GATHERING_SPEED));
        core->body.velocity = carrier->body.velocity;
    }
}

void core_tick(const Step *step, Entity *self)
{
    self->core.safe_ticks -= self->core.safe_ticks > 0;
    if (self->seat != NO_SEAT) {
        be_carried(step, self);
    } else if (self->core.dropped_ticks > 0) {
        lie_dropped(step, self);
    }
}

void core_touch(const Step *step, Entity *self, Entity *body)
{
    if (step_counts(step) && self->seat == NO_SEAT && core_can_be_hooked(step->zone, self, body)) {
        core_take(step, self, body->seat);
    }
}

void core_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing_flag_if(thing, self->seat != NO_SEAT, THING_CARRIED);
    thing_flag_if(thing, self->core.on_line, THING_TOWED);
    thing->health = self->core.on_line ? share(self->health, LINE_HEALTH) : 1;
    if (self->core.dropped_ticks > 0) {
        thing->flags |= THING_ACTIVE;
        thing->progress = 1 - share(self->core.dropped_ticks, CORE_RETURN_TICKS);
    }
}
