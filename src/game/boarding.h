/* Leaving ships and taking them. */
#pragma once

#include "game/entities/entities.h"
#include "game/physics/solids.h"
#include "game/player.h"

/* Ejects whoever has held jump long enough, and boards whoever pressed down at an empty ship. Of
 * two who reach for one ship, the nearer gets it. */
void boarding_step(const Step *step);

/* Puts the ship's pilot outside it, where it is: that always fits, even against a wall. */
void boarding_eject(const Step *step, Entity *ship);

/* The nearest empty ship that this pilot could board now, or NULL. */
Entity *ship_within_reach(const Zone *zone, const Solids *solids, const Entity *pilot);
