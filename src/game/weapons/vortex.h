/* The vortex: an orb that opens into a well, and then bursts. */
#pragma once

#include "game/weapons/weapons.h"

#define VORTEX_PULL_RADIUS 260.0f

/* While open it drags foes toward its heart, a little slower than a pilot runs, and swallows their
 * shots. A dash breaks its hold. */
void vortex_tick(const Step *step, Bullet *vortex);
