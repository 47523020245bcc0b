/* Ships, flown and empty. */
#pragma once

#include "game/player.h"

static inline const ShipTuning *ship_tuning(const Tuning *tuning, const Entity *ship)
{
    return &tuning->ships[ship->ship.ship_class];
}

/* Gives a new ship its class, and that class's health. */
void ship_fit_out(const Step *step, Entity *ship, ShipClass ship_class);

/* Its seat has just become its pilot, and restarts it if it has stalled. The first to do so paints
 * it for good. */
void ship_take_over(Entity *ship);

/* Its velocity after a tick with these buttons held. `pace` scales its thrust and top speed. */
Vec2 ship_cruise(const ShipTuning *tuning, Vec2 velocity, Vec2 nose, unsigned held, float pace);

/* Which way a dash would go with these buttons held. */
Vec2 ship_dash_direction(const ShipTuning *tuning, float angle, unsigned held);

/* One tick of a ship under its player's controls. */
void ship_fly(const Step *step, Player *player, Entity *ship);

/* An empty ship falls, settles upright, and is scrapped once nobody is likely to want it. */
void ship_tick(const Step *step, Entity *ship);
void ship_show(const Zone *zone, const Entity *self, Thing *thing);

/* Bounces ships that overlap off each other. */
void ships_collide(const Step *step);
