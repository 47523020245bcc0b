/* How each kind of guard gets about. What they see and do about it is in watch.h. */
#pragma once

#include "game/kinds.h"

/* Paces its floor, pausing and turning at walls, ledges and hazards. */
void soldier_tick(const Step *step, Entity *self);

/* Sweeps to and fro about the way it was placed. */
void turret_tick(const Step *step, Entity *self);

/* Flies back and forth near where it was placed, and goes to look at what it hears. */
void drone_tick(const Step *step, Entity *self);
