/* How far a mission's links can be taken, on paper. It is hopeful: whatever has once been on stays
 * on, so what it cannot finish, nobody can. */
#pragma once

#include "game/level/level.h"

typedef struct {
    const Level *level;
    bool on[MAX_PLACED + MAX_AUTOMATIC];
    bool gone_off[MAX_PLACED + MAX_AUTOMATIC];
    unsigned keycards;
} Walkthrough;

typedef bool CanReach(const void *context, const Placement *placement);

void walkthrough_start(Walkthrough *walkthrough, const Level *level);

/* Sets off all that can be reached, and all that follows from it. Returns whether that opened a
 * door or started a platform, so that more may now be in reach. */
bool walkthrough_advance(Walkthrough *walkthrough, CanReach *can_reach, const void *context);

/* The doors that are still shut. */
Locks walkthrough_locks(const Walkthrough *walkthrough);

/* Whether a player has to get to it for it to go off, and that sets anything off. */
bool placement_is_worked_by_hand(const Placement *placement);

/* The first objective that is not completed, or else an exit if none ever appears, or NO_PLACEMENT.
 */
int walkthrough_dead_end(const Walkthrough *walkthrough);
