/* Heist: a core that only a pilot can take, and that scores when a ship brings it to its base. */
#pragma once

#include "game/entities/entities.h"
#include "game/level/level.h"
#include "game/modes/guide.h"

const char *heist_lacks(const Level *level);
void heist_guide(const Zone *zone, Guide *guide);
