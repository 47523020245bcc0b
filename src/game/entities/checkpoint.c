#include "game/entities/behaviours.h"

#include "game/links/links.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

static const float CHECKPOINT_REACH = 2 * TILE_SIZE;

void checkpoint_tick(const Step *step, Entity *self)
{
    for (int seat = 0; seat < MAX_SEATS && !self->checkpoint.reached && step_counts(step); seat++) {
        const Entity *body = player_body(step->zone, seat);
        if (body && strike_reaches(step, self->body.position, CHECKPOINT_REACH, body)) {
            self->checkpoint.reached = true;
            step->zone->checkpoint = entity_placement(step, self);
            self->link.spent = true;
            links_go_off(step, self);
            step_credit(step, EVENT_CHECKPOINT, self, seat);
        }
    }
}

void checkpoint_show(const Zone *zone, const Entity *self, Thing *thing)
{
    thing_flag_if(thing, self == entities_placed(&zone->entities, zone->checkpoint), THING_ACTIVE);
}
