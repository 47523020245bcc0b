/* What the parts of the simulation are handed during zone_step(). */
#pragma once

#include "game/solids.h"
#include "game/zone.h"

struct Step {
    Zone *zone;
    const Level *level;
    Solids solids;
    bool tentative; /* as in Frame */
};

/* Adds an event about an entity, at its position and with its seat. Only `kind`, `direction` and
 * `amount` vary. */
void step_announce(const Step *step, EventKind kind, const Entity *entity, Vec2 direction,
                   float amount);
