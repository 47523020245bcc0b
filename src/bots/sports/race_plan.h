/* What a racing bot means to press over the next second or two. */
#pragma once

#include "game/frame.h"

enum {
    MOST_PLANNED_MOVES = 20
};

typedef struct {
    Input input;
    int ticks;
} RaceMove;

typedef struct {
    RaceMove moves[MOST_PLANNED_MOVES];
    int count;
} RacePlan;

/* Start it zeroed. */
typedef struct {
    RacePlan plan;
    int gate;      /* that it is making for */
    float nearest; /* that it has been to that one, or 0 */
    int stalled_ticks;
} RaceMind;
