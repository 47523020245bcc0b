/* Ships, flown and empty. */
#pragma once

#include "game/player.h"

#define SHIP_TOP_SPEED 11.0f
#define SHIP_DASH_SPEED 20.0f
#define SHIP_TURN_RATE 0.08f

/* One tick of a ship under its player's controls. */
void ship_fly(const Step *step, Player *player, Entity *ship);

/* An empty ship falls, settles upright, and is scrapped once nobody is likely to want it. */
void ship_tick(const Step *step, Entity *ship);

/* Bounces ships that overlap off each other. */
void ships_collide(const Step *step);
