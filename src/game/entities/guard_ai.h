/* What soldiers, turrets and drones share: seeing, hearing, the warning, and the burst. */
#pragma once

#include "game/entities/entities.h"
#include "game/physics/solids.h"

#define SIGHT_RANGE 560.0f
#define SIGHT_SPREAD 0.36f /* radians to either side of where a guard looks */

enum {
    WARNING_TICKS = 36,
    FEWEST_SHOTS = 2,
    MOST_SHOTS = 4
};

/* Where it looks from, and the middle of its cone. A soldier looks level, wherever its gun points.
 */
Vec2 watch_eye(const Entity *guard);
float watch_gaze(const Entity *guard);

/* Looks for players, then warns and fires. While the state is WATCH_PATROL or WATCH_SEARCH, moving
 * and turning are left to the caller. */
void watch_step(const Step *step, Entity *guard);

static inline bool watch_is_engaged(const Watch *watch)
{
    return watch->state == WATCH_WARN || watch->state == WATCH_FIRE;
}

/* Sets a guard searching toward a place, unless it already has a target. */
void watch_suspect(Entity *guard, Vec2 place);

/* Does that for every guard within earshot of a shot. */
void guards_hear(const Step *step, Vec2 place);

void guard_show(const Zone *zone, const Entity *self, Thing *thing);
