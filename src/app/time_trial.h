/* The runs of the people at this machine in a race, and the best one that they are up against. */
#pragma once

#include "formats/best_run.h"
#include "net/lobby.h"

struct App;

/* Start it zeroed. It is large: keep it off the stack. */
typedef struct {
    BestRun ghost;
    BestRun runs[MAX_LOCAL_PLAYERS];
    Hash level;    /* of the race that they are for, or 0 */
    int last_tick; /* of that race */
    int ticks;     /* the fastest finish here that counts, once the race is over; or 0 */
    bool new_best;
} TimeTrial;

/* Call it once for each scene of the player's game. */
void time_trial_step(struct App *app);

/* Once a match is over, keeps the time and the ghost of the best finish here, if it was a race. */
void time_trial_finish(struct App *app);

/* The run to show to someone who races alone, or NULL. */
const BestRun *time_trial_ghost(const struct App *app);

/* Whether a person who races alone has just asked to start again. */
bool time_trial_wants_restart(const struct App *app);
