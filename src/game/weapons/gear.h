/* What a player has picked up. It goes with the pilot in and out of ships, and is lost on death. */
#pragma once

#include "game/entities/entities.h"
#include "game/fields.h"

#define GEAR_FIELDS(X)                                                                             \
    X(Weapon, weapon)                                                                              \
    X(int, ammo)                                                                                   \
    X(int, charge_ticks)                                                                           \
    X(int, shield) /* damage that it can still take */                                             \
    X(int, shield_ticks)                                                                           \
    X(int, speed_ticks)
typedef struct {
    GEAR_FIELDS(DECLARE_FIELD)
} Gear;

/* Runs the timers down by a tick. */
void gear_wear(Gear *gear);

/* Fires the body's weapon if the button is held and it is loaded and charged. Returns the recoil.
 */
float gear_try_fire(const Step *step, Entity *body, Vec2 from, float muzzle_length);
