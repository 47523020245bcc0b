#include "game/entities/traps.h"

#include "game/damage.h"
#include "game/step.h"

/* Enough to throw a victim clear, so that one misstep is one wound. */
static const float SPIKE_BOUNCE = 16;

void spring_tick(const Step *step, Entity *self)
{
    (void)step;
    self->timer -= self->timer > 0;
}

void spring_touch(const Step *step, Entity *self, Entity *body)
{
    if (body->kind == ENTITY_PILOT && body->body.velocity.y >= 0) {
        gait_launch(&step->zone->players[body->seat].gait, &body->body);
        self->timer = SPRING_RECOIL_TICKS;
        step_announce(step, EVENT_SPRING, self, vec2(0, -1), 0);
    }
}

void spikes_touch(const Step *step, Entity *self, Entity *body)
{
    (void)self;
    if (body->hurt_ticks == 0 && body->body.velocity.y > -SPIKE_BOUNCE / 2) {
        body->body.velocity.y = -SPIKE_BOUNCE;
        damage_deal(step, body,
                    (Blow){WEAPONS[WEAPON_HAZARD].damage,
                           NO_SEAT,
                           body_feet(&body->body),
                           {0, -1},
                           WEAPON_HAZARD});
    }
}
