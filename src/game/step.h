/* What the parts of the simulation are handed during zone_step(). */
#pragma once

#include "game/physics/solids.h"
#include "game/zone.h"

struct Step {
    Zone *zone;
    const Level *level;
    const Tuning *tuning; /* the zone's own */
    Solids solids;
    bool tentative; /* as in Frame */
    /* Every seat, in the order in which they act and win ties during this tick. It is shuffled by
     * the seed, so that no seat has a standing edge. */
    int turns[MAX_SEATS];
};

/* A confirmed one, with no order of turns yet. */
Step step_for(Zone *zone, const Level *level);

/* Adds an event about an entity, at its position and with its seat. Only `kind`, `direction` and
 * `amount` vary. */
void step_announce(const Step *step, EventKind kind, const Entity *entity, Vec2 direction,
                   float amount);

/* Adds an event about what a seat did to an entity, whose variant is the amount. */
void step_credit(const Step *step, EventKind kind, const Entity *entity, int seat);

/* The same, where the entity's own seat matters too: that is the event's `other`. */
void step_report(const Step *step, EventKind kind, int seat, const Entity *other, Vec2 direction);

/* Whether this tick may decide anything: it is confirmed, and the match is in play. */
static inline bool step_counts(const Step *step)
{
    const Phase phase = step->zone->phase;
    return !step->tentative && (phase == PHASE_PLAY || phase == PHASE_SUDDEN_DEATH);
}
