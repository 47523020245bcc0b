/* What the rows of WEAPONS call. Each weapon's is in a file of its own. */
#pragma once

#include "game/weapons/weapons.h"

/* The rail: a beam that crosses its whole length at once. */

/* It pierces every body and sets off rockets and mines, up to the first wall. The first dash that
 * it meets sends it back. */
void rail_fire(const Step *step, const Firing *firing);

/* Homing rockets. */

/* Turns toward the nearest foe that is ahead of it and in the open. */
void rocket_tick(const Step *step, Bullet *rocket);

/* The foe that a rocket here would turn toward, or NULL. */
const Entity *rocket_seek(const Step *step, const Bullet *rocket);

/* Mines: thrown a short way, they hang where they stop. */

/* Slows to a stop, and from then on goes off when a foe comes near. */
void mine_tick(const Step *step, Bullet *mine);

/* The vortex: an orb that opens into a well, and then bursts. */

/* While open it drags foes toward its heart, a little slower than a pilot runs, and swallows their
 * shots. A dash breaks its hold. */
void vortex_tick(const Step *step, Bullet *vortex);
