/* Every number that a variant of the rules may change. The simulation, the bots and the view all
 * read them from Rules.tuning, and keep no copies. */
#pragma once

#include "game/physics/gait.h"
#include "game/weapons/weapons.h"

/* A drag is the share of its speed that a ship keeps each tick. */
#define SHIP_TUNING_FIELDS(X)                                                                      \
    X(float, thrust)                                                                               \
    X(float, top_speed)                                                                            \
    X(float, turn_rate) /* radians a tick */                                                       \
    X(float, drag)                                                                                 \
    X(float, brake_drag)                                                                           \
    X(float, dash_speed)                                                                           \
    X(float, bounciness)                                                                           \
    X(float, empty_gravity)
typedef struct {
    SHIP_TUNING_FIELDS(DECLARE_FIELD)
} ShipTuning;

typedef WeaponTuning WeaponTunings[WEAPON_COUNT];

#define TUNING_FIELDS(X)                                                                           \
    X(MoveTuning, move)                                                                            \
    X(ShipTuning, ship)                                                                            \
    X(WeaponTunings, weapons)                                                                      \
    X(int, respawn_ticks)                                                                          \
    X(int, protection_ticks) /* after coming in */                                                 \
    X(int, dash_ticks)                                                                             \
    X(int, dash_recharge_ticks) /* from the start of one dash to the next */                       \
    X(int, eject_ticks)         /* that jump must be held */                                       \
    X(float, core_burden)       /* the share of its speed that a ship keeps with a core */
typedef struct {
    TUNING_FIELDS(DECLARE_FIELD)
} Tuning;

Tuning tuning_default(void);
