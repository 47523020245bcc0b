/* What there is to do next, found by following links backward: from the current objective, and from
 * whatever is shut, stopped or in the way. Arrows and bots both go by it. */
#pragma once

#include "game/entities/entities.h"

/* Sets every placed entity's `link.lead`, and the objectives' states. Links do this whenever they
 * have passed something on. */
void leads_update(const Step *step);

/* A guard that a spawner sent has the spawner's. */
Lead lead_of(const Zone *zone, const Entity *entity);
