/* Finds the routes that the arrows of a raid follow, for those who have a view. */
#pragma once

#include "session/game.h"
#include "view/moment.h"

/* Start it zeroed. */
typedef struct {
    Bots *maps; /* of its own, so that drawing a match cannot change how its bots play */
    int level_serial, round_serial;
} Pathfinder;

/* Fills in the audience's bearings. Call it once a tick. */
void pathfinder_step(Pathfinder *pathfinder, const Game *game, Audience *audience);

void pathfinder_free(Pathfinder *pathfinder);
