/* Mines: thrown a short way, they hang where they stop. */
#pragma once

#include "game/weapons/weapons.h"

#define MINE_TRIGGER_RADIUS 80.0f

/* Slows to a stop, and from then on goes off when a foe comes near. */
void mine_tick(const Step *step, Bullet *mine);
