/* A player on foot. */
#pragma once

#include "game/player.h"

/* One tick of a pilot under its player's controls. */
void pilot_walk(const Step *step, Player *player, Entity *pilot);

/* Pilots who have just come down on a foe's head hurt it, and bounce. */
void pilots_stomp(const Step *step);

/* A foe on foot whose head is within this far below the pilot's feet, or NULL. */
Entity *foe_underfoot(const Zone *zone, const Solids *solids, const Entity *pilot, float reach);

/* Where a pilot's or a soldier's shots start. Standing, they pass over anyone who ducks. */
Vec2 gun_position(const Body *body);

#define GUN_LENGTH 30.0f
