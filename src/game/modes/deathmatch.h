/* Deathmatch, which needs nothing beyond the referee's goals. */
#pragma once

#include "game/modes/guide.h"

void deathmatch_guide(const Zone *zone, Guide *guide);
