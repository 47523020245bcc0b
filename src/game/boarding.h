/* Leaving ships and taking them. */
#pragma once

#include "game/entities/entities.h"
#include "game/physics/solids.h"
#include "game/player.h"

/* Ejects whoever has held jump long enough, works the tow line of whoever tapped it, and boards
 * whoever pressed down at an empty ship. Of two who reach for one ship, the nearer gets it. */
void boarding_step(const Step *step);

/* Puts the ship's pilot outside it, protected for this long even if it fires. */
void boarding_throw_clear(const Step *step, Entity *ship, int protected_ticks);

/* By its own choice. */
bool boarding_may_eject(const Zone *zone, const Level *level, int seat);

/* The pilot is gone afterwards. */
void boarding_board(const Step *step, Entity *pilot, Entity *ship);

/* The nearest empty ship that this pilot could board now, or NULL. */
Entity *ship_within_reach(const Zone *zone, const Solids *solids, const Entity *pilot);
