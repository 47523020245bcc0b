/* A client's round: the frames that the host has confirmed, and a guess at those still to come. */
#pragma once

#include "net/client/event_filter.h"
#include "net/client/pacing.h"
#include "net/match_state.h"

typedef struct {
    int confirmed;    /* frames played in the state's Zone */
    Frame last_frame; /* everyone else is taken to go on holding what they hold in it */
    Pacing pacing;
    int recorded;                                 /* frames up to which `own` is filled in */
    Input own[MAX_PREDICTION][MAX_LOCAL_PLAYERS]; /* by frame, going round */
    Input held[MAX_LOCAL_PLAYERS];                /* the latest of those */
    EventFilter event_filter;
    Events heard; /* for the next scene */
    Zone zone;
    Scene revised;
} Prediction;

void prediction_start(Prediction *prediction);

/* Plays a frame from the host. */
void prediction_confirm(Prediction *prediction, MatchState *state, const Frame *frame);

/* Shows the next tick, with the inputs given, and returns the frame that they are for. They are
 * left in `held`, as the autopilot has them. Call it only when pacing_prepare() allows. */
int prediction_advance(Prediction *prediction, MatchState *state,
                       const Input inputs[MAX_LOCAL_PLAYERS]);

/* Shows the first scene of the results. */
void prediction_finish(Prediction *prediction, MatchState *state);
