/* Moving platforms. One shuttles between the ends of its path, carrying riders and pushing whoever
 * is in its way, and turns back early rather than push anyone into a wall. */
#pragma once

#include "game/level/placement.h"

/* Ticks for the trip there and back. */
int platform_period(const Placement *placement);

/* Where it is this many ticks into its trip. A live platform's timer is that phase. */
Rect platform_box(const Placement *placement, int phase);

void platform_tick(const Step *step, Entity *self);
