/* The core that a heist is played for. Its `seat` is its carrier. A pilot holds it, and a ship
 * tows it, which is the only time that it has health and can be shot. */
#pragma once

#include "game/entities/entities.h"

enum {
    CORE_RETURN_TICKS = SECONDS(15) /* a dropped core goes home after this long */
};

void core_tick(const Step *step, Entity *self);
void core_touch(const Step *step, Entity *self, Entity *body);
void core_show(const Zone *zone, const Entity *self, Thing *thing);

/* The core that a seat carries, or NULL. */
Entity *core_carried_by(const Zone *zone, int seat);

/* Whether this ship or pilot may take it by hook or line. Only a pilot takes it from its place,
 * nobody from a pilot's hands, and nobody at once when it has changed hands. */
bool core_can_be_hooked(const Zone *zone, const Entity *core, const Entity *body);

/* From wherever it is, a rival's line included. */
void core_take(const Step *step, Entity *core, int seat);

/* It has been shot off its line. */
void core_wreck(const Step *step, Entity *self, int seat);
