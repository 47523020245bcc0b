/* Ships, flown and empty. */
#pragma once

#include "game/player.h"

/* One tick of a ship under its player's controls. */
void ship_fly(const Step *step, Player *player, Entity *ship);

/* An empty ship falls, settles upright, and is scrapped once nobody is likely to want it. */
void ship_tick(const Step *step, Entity *ship);
void ship_show(const Zone *zone, const Entity *self, Thing *thing);

/* Bounces ships that overlap off each other. */
void ships_collide(const Step *step);
