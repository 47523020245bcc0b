/* A weapon's skit, played by the simulation. */
#pragma once

#include "game/zone.h"

/* Start it zeroed. It is large: keep it off the stack. */
typedef struct {
    Weapon weapon;
    int tick; /* of the skit */
    Level level;
    Zone zone;
    Scene scene, previous;
} Rehearsal;

/* Builds the room, and runs on to where the skit begins. */
bool rehearsal_start(Rehearsal *rehearsal, Weapon weapon, Error *error);

/* False, doing nothing, once it is over. */
bool rehearsal_step(Rehearsal *rehearsal);

void rehearsal_free(Rehearsal *rehearsal);
