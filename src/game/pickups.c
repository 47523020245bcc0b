#include "game/pickups.h"

#include "game/step.h"

enum {
    HEALING = 4 * HEALTH_PER_PIP
};

void health_touch(const Step *step, Entity *self, Entity *body)
{
    const int full = ENTITY_KINDS[body->kind].health;
    if (body->health < full) {
        body->health = mini(body->health + HEALING, full);
        events_add(&step->zone->events, (Event){EVENT_PICKUP, body->seat, NO_SEAT, ENTITY_HEALTH,
                                                .position = self->body.position});
        entity_remove(step, self);
    }
}
