#include "game/entities/behaviours.h"

#include "game/modes/raid.h"
#include "game/modes/referee.h"
#include "game/step.h"

void exit_tick(const Step *step, Entity *self)
{
    if (!self->exit.open && !raid_targets_remain(step->zone)) {
        self->exit.open = true;
        if (step->zone->phase != PHASE_COUNTDOWN) {
            step_announce(step, EVENT_EXIT_OPENED, self, vec2(0, 0), 0);
        }
    }
}

void exit_touch(const Step *step, Entity *self, Entity *body)
{
    if (self->exit.open && step_counts(step)) {
        step->zone->mission_won = true;
        referee_finish(step->zone, body->seat);
    }
}

void exit_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing_flag_if(thing, self->exit.open, THING_ACTIVE);
}
