#include "game/entities/core.h"

#include "game/physics/motion.h"
#include "game/step.h"

Entity *core_carried_by(const Zone *zone, int seat)
{
    return entities_find(&zone->entities, zone->players[seat].core);
}

static void lie_dropped(const Step *step, Entity *core)
{
    Body *body = &core->body;
    body->velocity = vec2(0, minf(body->velocity.y + step->tuning->move.gravity / 2,
                                  step->tuning->move.fastest_fall));
    body_walk(body, &step->solids);
    if (--core->core.dropped_ticks == 0) {
        entity_restore(step, core);
        step_announce(step, EVENT_CORE_RETURNED, core, vec2(0, 0), 0);
    }
}

void core_tick(const Step *step, Entity *self)
{
    if (self->seat == NO_SEAT) {
        if (self->core.dropped_ticks > 0) {
            lie_dropped(step, self);
        }
        return;
    }
    const Entity *carrier = player_body(step->zone, self->seat);
    if (carrier && core_carried_by(step->zone, self->seat) == self) {
        self->body.position = carrier->body.position;
        self->body.velocity = carrier->body.velocity;
        return;
    }
    step_announce(step, EVENT_CORE_DROPPED, self, vec2(0, 0), 0);
    step->zone->players[self->seat].core = (Handle){0};
    self->seat = NO_SEAT;
    self->body.velocity = vec2(0, 0);
    self->core.dropped_ticks = CORE_RETURN_TICKS;
}

void core_touch(const Step *step, Entity *self, Entity *body)
{
    if (step_counts(step) && self->seat == NO_SEAT && body->kind == ENTITY_PILOT &&
        !core_carried_by(step->zone, body->seat)) {
        step->zone->players[body->seat].core = entity_handle(&step->zone->entities, self);
        self->seat = body->seat;
        self->core.dropped_ticks = 0;
        self->body.grounded = false;
        step_credit(step, EVENT_CORE_TAKEN, self, body->seat);
    }
}

void core_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing_flag_if(thing, self->seat != NO_SEAT, THING_CARRIED);
    if (self->core.dropped_ticks > 0) {
        thing->flags |= THING_ACTIVE;
        thing->progress = 1 - share(self->core.dropped_ticks, CORE_RETURN_TICKS);
    }
}
