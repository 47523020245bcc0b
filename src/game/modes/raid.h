/* Raid: everyone together against the guards. A mission is won by destroying every generator, then
 * every boss, and then reaching an exit; it may have any of the three. It is lost when all are down
 * with no lives left, or when time runs out. */
#pragma once

#include "game/entities/entities.h"
#include "game/level/level.h"
#include "game/modes/guide.h"

/* Whether any generator or boss still stands. */
bool raid_targets_remain(const Zone *zone);

const char *raid_lacks(const Level *level);
void raid_judge(const Step *step);

/* Keycards come first, in the order of their colours, since doors may bar the rest. */
void raid_guide(const Zone *zone, Guide *guide);
