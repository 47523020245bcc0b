/* What weapons leave on whatever they strike. It goes with the body, so a pilot can get out of a
 * burning ship. None begins in a tick that does not count, or on a boss, or on the protected.
 *   Stalled: it cannot fire or dash, a ship falls, and a guard stops.
 *   Frozen: it does nothing but slide, and the next shot shatters the ice for more damage.
 *   Alight: it is hurt until it dashes or dives, and lights what it touches. */
#pragma once

#include "game/entities/entities.h"
#include "game/frame.h"

enum {
    SHATTER_DAMAGE = 2 * HEALTH_PER_PIP
};

/* Whether something may begin on it in this tick. */
bool ailments_can_take(const Step *step, const Entity *entity);

void ailments_stall(const Step *step, Entity *entity, int ticks);

/* It puts out a fire, as that thaws ice. */
void ailments_freeze(const Step *step, Entity *entity, int ticks);
void ailments_ignite(const Step *step, Entity *entity, int ticks, int seat);

/* Breaks any ice that it is in, and returns the damage that this adds to a blow. */
int ailments_shatter(const Step *step, Entity *entity);

/* The buttons that still work in this ship or pilot, which may be NULL. */
unsigned ailments_allow(const Entity *body);

/* Whether it misses its turn. */
static inline bool guard_is_disabled(const Entity *entity)
{
    return (entity->ailments.stalled_ticks || entity->ailments.frozen_ticks) &&
           kind_is(entity->kind, KIND_HOSTILE);
}

/* Whether it is cloaked, and nothing gives it away: a fresh wound, sparks, ice or flames. */
bool entity_is_hidden(const Zone *zone, const Entity *entity);

void ailments_step(const Step *step);
void ailments_show(const Zone *zone, const Entity *entity, Thing *thing);
