/* A mission's own objectives. Those of the lowest order that is left are current, and one is
 * completed in its turn once it has been fired or, if nothing fires it, reached. */
#pragma once

#include "game/entities/entities.h"
#include "game/modes/guide.h"

void objective_tick(const Step *step, Entity *self);
void objective_touch(const Step *step, Entity *self, Entity *body);

/* Works out which are current, and how far on each of those is. */
void objectives_update(const Step *step);

bool objectives_exist(const Zone *zone);
bool objectives_remain(const Zone *zone);

/* Adds the first current one, and a marker for everything that leads to any. */
void objectives_guide(const Zone *zone, Guide *guide);

/* Adds the clock that most needs watching, if any is running. */
void countdown_guide(const Zone *zone, Guide *guide);

/* How an arrow shows something that has a lead. */
MarkerKind marker_for_lead(const Entity *entity);
