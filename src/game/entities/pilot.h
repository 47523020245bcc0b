/* A player on foot. */
#pragma once

#include "game/player.h"

/* One tick of a pilot under its player's controls. */
void pilot_walk(const Step *step, Player *player, Entity *pilot);

/* Where a pilot's or a soldier's shots start. Standing, they pass over anyone who ducks. */
Vec2 gun_position(const Body *body);

#define GUN_LENGTH 30.0f
