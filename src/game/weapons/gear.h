/* What a player has picked up. It is lost on death, and all but a ship's weapon goes with the
 * pilot. */
#pragma once

#include "game/entities/entities.h"
#include "game/fields.h"

#define GEAR_FIELDS(X)                                                                             \
    X(Weapon, weapon)                                                                              \
    X(int, ammo)                                                                                   \
    X(int, charge_ticks)                                                                           \
    X(int, shield) /* damage that it can still take */                                             \
    X(int, shield_ticks)                                                                           \
    X(int, speed_ticks)                                                                            \
    X(int, recharge_ticks) /* as in WeaponTuning */                                                \
    X(int, cloak_ticks)                                                                            \
    X(Armament, stowed) /* the pilot's own, while it uses a ship's */
typedef struct {
    GEAR_FIELDS(DECLARE_FIELD)
} Gear;

/* What the trigger would fire now. */
static inline Weapon gear_loaded(const Gear *gear)
{
    return gear->recharge_ticks > 0 ? WEAPON_PULSE : gear->weapon;
}

/* Runs the timers down by a tick. */
void gear_wear(Gear *gear);

/* On boarding. A hull's weapon is used, and the pilot's is stowed; if it has none, the pilot's is
 * mounted. */
void gear_mount(Gear *gear, Entity *ship);

/* On leaving: the weapon in use stays with the hull. */
void gear_dismount(Gear *gear, Entity *ship);

/* Fires the body's weapon if the button is held and it is loaded and charged. Returns the recoil.
 * A rail that is sent back can destroy the body before this returns. */
float gear_try_fire(const Step *step, Entity *body, Vec2 from, float muzzle_length);
