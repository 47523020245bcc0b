/* What sets one kind of guard's sight and attack apart, as rows of one table. */
#pragma once

#include "game/kinds.h"
#include "game/tuning.h"
#include "game/units.h"

#define SIGHT_RANGE 560.0f
#define SIGHT_SPREAD 0.36f /* radians to either side of where a guard looks */

enum {
    WARNING_TICKS = 36,
    FEWEST_SHOTS = 2,
    MOST_SHOTS = 4
};

/* How a kind of guard finds players, and attacks them. */
typedef struct {
    float range, spread; /* of its sight; a spread of PI is all round, and has no cone */
    int warning_ticks;
    int lock_ticks; /* the last of those, when its aim stops following and it fires regardless */
    float aim_rate;
    int fewest_shots, most_shots; /* with none, its attack is the whole of `after_ticks` */
    Weapon weapon;
    int after_ticks; /* from its last shot until it looks afresh */
} Drill;

const Drill *guard_drill(EntityKind kind);

/* At the match's difficulty, which leaves the lock as it is. */
int drill_warning_ticks(const Drill *drill, const Tuning *tuning);
