/* Things that players collect. */
#pragma once

#include "game/entity_kinds.h"

/* Heals a hurt ship or pilot; a whole one leaves it for later. */
void health_touch(const Step *step, Entity *self, Entity *body);
