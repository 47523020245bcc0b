/* The best wave of Survival that the people at this machine have reached in each arena. */
#pragma once

#include "base/error.h"

struct App;

/* Start it zeroed. */
typedef struct {
    int noted;   /* the last wave of this match that was looked at */
    bool beaten; /* this match has set a new best */
} BestWave;

/* Call it every tick. A wave is saved as it begins, so leaving a match loses nothing. */
void best_wave_tick(struct App *app);

/* For the results of a match: the arena, and how the match stands beside the best. */
Error best_wave_line(struct App *app);
