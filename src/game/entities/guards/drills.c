#include "game/entities/guards/drills.h"

#include "base/trig.h"
#include "game/difficulty.h"

/* clang-format off */
static const Drill USUAL_DRILL = {SIGHT_RANGE, SIGHT_SPREAD, WARNING_TICKS, 0, 0.07f,
    FEWEST_SHOTS, MOST_SHOTS, WEAPON_GUARD, 30};

/* Range, spread; warning, lock; aim; fewest and most shots, weapon; after. */
static const Drill DRILLS[ENTITY_KIND_COUNT] = {
    [ENTITY_FIGHTER] = {640, PI, 42, 0, 0.08f, 3, 4, WEAPON_GUARD, 80},
    [ENTITY_WARDEN] = {420, SIGHT_SPREAD, 40, .after_ticks = 44},
    [ENTITY_SNIPER] = {18 * TILE_SIZE, 0.16f, 80, 22, 0.05f, 1, 1, WEAPON_RAIL, 70},
    [ENTITY_MORTAR] = {12 * TILE_SIZE, PI, 56, 14, 0.08f, 1, 1, WEAPON_SHELL, 90},
    [ENTITY_WASP] = {6 * TILE_SIZE, PI, 40, .aim_rate = 0.1f, .after_ticks = SECONDS(4)},
};
/* clang-format on */

const Drill *guard_drill(EntityKind kind)
{
    return DRILLS[kind].range > 0 ? &DRILLS[kind] : &USUAL_DRILL;
}

int drill_warning_ticks(const Drill *drill, const Tuning *tuning)
{
    return foe_warning(tuning, drill->warning_ticks - drill->lock_ticks) + drill->lock_ticks;
}
