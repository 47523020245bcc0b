/* A client's clock. It runs far enough ahead of the host's for inputs to arrive just before their
 * frames are sealed. Start it zeroed for each round. */
#pragma once

#include "net/message.h"

typedef struct {
    int frame;        /* that the next input is for */
    int trusted_from; /* margins of earlier frames were measured before the last jump */
    int leap;         /* frames to skip at the next tick */
    float lean;       /* how much faster than 60 Hz to tick, as a share */
} Pacing;

void pacing_take_margins(Pacing *pacing, Margins margins);

/* Settles which frame this tick's input is for, jumping ahead if the clock has fallen well behind.
 * False if that would be more than MAX_PREDICTION past the `confirmed` ones, and so must wait. */
bool pacing_prepare(Pacing *pacing, int confirmed, int round_trip);
