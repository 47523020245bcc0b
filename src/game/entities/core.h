/* The core that a heist is played for. Its `seat` is its carrier. */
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
