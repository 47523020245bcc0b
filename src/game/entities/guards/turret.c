/* Turrets, snipers and mortars, which stay where they are put. */
#include "game/entities/guards/guards.h"

#include "base/trig.h"
#include "game/entities/guards/guard_ai.h"
#include "game/entities/guards/moving.h"
#include "game/step.h"

enum {
    SWEEP_TICKS = SECONDS(6)
};

static const float SWEEP_ARC = 0.7f;

static void sweep(const Step *step, Entity *self, TurretState *state)
{
    watch_step(step, self);
    if (watch_is_engaged(&self->watch)) {
        return;
    }
    state->sweep_ticks = (state->sweep_ticks + 1) % SWEEP_TICKS;
    const float aside = SWEEP_ARC * trig_sin(TAU * (float)state->sweep_ticks / SWEEP_TICKS);
    const float goal = self->watch.state == WATCH_SEARCH
                           ? vec2_angle(vec2_sub(self->watch.suspect, watch_eye(self)))
                           : (guard_post_faces_left(step, self) ? PI : 0) + aside;
    self->angle = angle_approach(self->angle, goal, SWIVEL_RATE);
}

void turret_tick(const Step *step, Entity *self)
{
    sweep(step, self, &self->turret);
}

void sniper_tick(const Step *step, Entity *self)
{
    guard_walk(step, self, 0);
    sweep(step, self, &self->sniper);
}

void mortar_tick(const Step *step, Entity *self)
{
    guard_walk(step, self, 0);
    watch_step(step, self);
    if (!watch_is_engaged(&self->watch)) {
        self->angle = angle_approach(self->angle, -PI / 2, SWIVEL_RATE);
    }
}
