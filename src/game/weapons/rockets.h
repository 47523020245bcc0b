/* Homing rockets. */
#pragma once

#include "game/weapons/weapons.h"

/* Turns toward the nearest foe that is ahead of it and in the open. */
void rocket_tick(const Step *step, Bullet *rocket);
