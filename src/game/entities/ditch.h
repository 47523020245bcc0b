/* A ship that is left at speed flies on as a missile. */
#pragma once

#include "game/entities/entities.h"

bool ditch_is_possible(const Tuning *tuning, const Entity *ship);

/* Whatever the ship kills is the seat's. */
void ditch_launch(const Step *step, Entity *ship, int seat, Vec2 direction);

/* It veers a little toward a foe, wrecks the first that it meets, pilot and all, and blows up there
 * or on rock. A dash sends it back. If it meets nothing it becomes an empty ship again. */
void ditch_tick(const Step *step, Entity *ship);
