/* Deathmatch, which needs nothing beyond the referee's goals. */
#pragma once

#include "game/guide.h"

void deathmatch_guide(const Zone *zone, Guide *guide);
