/* What a player has picked up. It goes with the pilot in and out of ships, and is lost on death. */
#pragma once

#include "game/entities/entities.h"

typedef struct {
    Weapon weapon;
    int ammo;
    int charge_ticks;
    int shield; /* damage that it can still take */
    int shield_ticks, speed_ticks;
} Gear;

/* Runs the timers down by a tick. */
void gear_wear(Gear *gear);

/* Fires the body's weapon if the button is held and it is loaded and charged. Returns the recoil.
 */
float gear_try_fire(const Step *step, Entity *body, Vec2 from, float muzzle_length);
