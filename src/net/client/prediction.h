/* A client's round: the frames that the host has confirmed, and a guess at those still to come. */
#pragma once

#include "net/client/event_filter.h"
#include "net/client/pacing.h"
#include "net/match_sim.h"

typedef struct {
    int confirmed;    /* frames played in MatchSim.zone */
    Frame last_frame; /* other players are predicted to keep its inputs */
    Pacing pacing;
    int recorded;                                 /* frames up to which `own` is filled in */
    Input own[MAX_PREDICTION][MAX_LOCAL_PLAYERS]; /* a ring, by frame */
    Input held[MAX_LOCAL_PLAYERS];                /* the latest of those */
    EventFilter event_filter;
    Events heard; /* for the next scene */
    Zone zone;
    Scene revised;
} Prediction;

void prediction_start(Prediction *prediction);

/* Plays a frame from the host. */
void prediction_confirm(Prediction *prediction, MatchSim *sim, const Frame *frame);

/* Shows the next tick, with the inputs given, and returns the frame that they are for. They are
 * left in `held`, as the autopilot has them. Call it only when pacing_prepare() allows. */
int prediction_advance(Prediction *prediction, MatchSim *sim,
                       const Input inputs[MAX_LOCAL_PLAYERS]);

/* Shows the first scene of the results. */
void prediction_finish(Prediction *prediction, MatchSim *sim);
