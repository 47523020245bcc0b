/* Raid: everyone together against the guards. A mission is won by destroying every generator, then
 * every boss, and then reaching an exit; it may have any of the three. It is lost when all are down
 * with no lives left, or when time runs out. */
#pragma once

#include "game/entities/entities.h"
#include "game/level/level.h"
#include "game/modes/guide.h"

/* An exit's `timer` is 1 once it is open. One player reaching it takes everyone out. */
void exit_tick(const Step *step, Entity *self);
void exit_touch(const Step *step, Entity *self, Entity *body);

/* A checkpoint's `timer` is 1 once it has been reached. The dead come back at the latest. */
void checkpoint_tick(const Step *step, Entity *self);

const char *raid_lacks(const Level *level);
void raid_judge(const Step *step);

/* Keycards come first, in the order of their colours, since doors may bar the rest. */
void raid_guide(const Zone *zone, Guide *guide);
