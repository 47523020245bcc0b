#include "game/entities/behaviours.h"

#include "game/damage.h"
#include "game/step.h"

enum {
    SPRING_RECOIL_TICKS = 16
};

/* Enough to throw a victim clear, so that one misstep is one wound. */
static const float SPIKE_BOUNCE = 16;

void spring_tick(const Step *step, Entity *self)
{
    (void)step;
    self->spring.recoil_ticks -= self->spring.recoil_ticks > 0;
}

void spring_touch(const Step *step, Entity *self, Entity *body)
{
    if (body->kind == ENTITY_PILOT && body->body.velocity.y >= 0) {
        gait_launch(&step->zone->players[body->seat].gait, &body->body, &step->tuning->move);
        self->spring.recoil_ticks = SPRING_RECOIL_TICKS;
        step_announce(step, EVENT_SPRING, self, vec2(0, -1), 0);
    }
}

void spring_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing->progress = share(self->spring.recoil_ticks, SPRING_RECOIL_TICKS);
}

void spikes_touch(const Step *step, Entity *self, Entity *body)
{
    (void)self;
    if (body->hurt_ticks == 0 && body->body.velocity.y > -SPIKE_BOUNCE / 2) {
        body->body.velocity.y = -SPIKE_BOUNCE;
        damage_deal(step, body,
                    (Blow){step->tuning->weapons[WEAPON_HAZARD].damage,
                           NO_SEAT,
                           body_feet(&body->body),
                           {0, -1},
                           .weapon = WEAPON_HAZARD});
    }
}
