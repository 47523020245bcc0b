/* When a host with no window moves on by itself. */
#pragma once

#include "app/options.h"
#include "session/game.h"

enum {
    RESULTS_TICKS = SECONDS(15), /* long enough for the kill cam, a look at the table, and a vote */
    GATHERING_TICKS = SECONDS(3),
    LONGEST_WAIT_TICKS = SECONDS(20), /* for players who are not ready */
};

typedef enum {
    DUE_NOTHING,
    DUE_START,
    DUE_LOBBY, /* the results have been shown, or nobody is there to see them */
} Due;

/* Start it zeroed. */
typedef struct {
    int ticks_seated, ticks_ready; /* in a row, in the lobby */
    bool has_started;
} Schedule;

/* Once a tick. It also tells the guests how long is left. */
Due schedule_tick(Schedule *schedule, Game *game, const Options *options);
