/* The kinds of entity that are there for the sake of links, as the rows of ENTITY_KINDS call them.
 */
#pragma once

#include "game/entities/entities.h"
#include "game/links/uses.h"

/* A switch goes off once. One with a delay springs back after it, and turns its targets off. */
const char *switch_use_name(int use);
void switch_tick(const Step *step, Entity *self);
void switch_touch(const Step *step, Entity *self, Entity *body);
void switch_wreck(const Step *step, Entity *self, int seat);
void switch_show(const Zone *zone, const Entity *self, Thing *thing);

/* A trigger goes off once it has been occupied for its delay in all. */
const char *trigger_use_name(int use);
void trigger_tick(const Step *step, Entity *self);
void trigger_show(const Zone *zone, const Entity *self, Thing *thing);

static inline bool trigger_is_bay(const Entity *entity)
{
    return entity->kind == ENTITY_TRIGGER && entity->variant == TRIGGER_REACTOR;
}

/* A timer goes off after its delay, and unless it repeats is then off until it is fired again. */
void timer_tick(const Step *step, Entity *self);

/* A spawner's variants are the kinds of guard, in the order of EntityKind; ENTITY_NONE and NULL
 * past the last. */
EntityKind spawner_guard_kind(int variant);
const char *spawner_guard_name(int variant);
void spawner_tick(const Step *step, Entity *self);
void spawner_show(const Zone *zone, const Entity *self, Thing *thing);

void relic_touch(const Step *step, Entity *self, Entity *body);

bool reactor_is_in_tow(const Zone *zone);

/* Whether a jammer keeps players' guns from working at this point. */
bool guns_are_jammed(const Zone *zone, Vec2 point);
