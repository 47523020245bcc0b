/* Raid: everyone together against the guards. A mission is won by completing its
 * objectives, and then reaching an exit if it has one. With no OBJECTIVE, those are to destroy
 * every generator and then every boss. It is lost when all are down with no lives left, or when
 * time runs out. */
#pragma once

#include "game/entities/entities.h"
#include "game/level/level.h"
#include "game/modes/guide.h"

/* Whether anything is left to do before leaving. */
bool raid_targets_remain(const Zone *zone);

const char *raid_lacks(const Level *level);
void raid_judge(const Step *step);

/* Keycards come first, in the order of their colours, since doors may bar the rest. */
void raid_guide(const Zone *zone, Guide *guide);
