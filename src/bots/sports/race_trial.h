/* A bot's picture of its own ship or pilot some ticks on, moved by the simulation's own physics.
 * It leaves out other players and their shots. */
#pragma once

#include "bots/mind.h"

typedef struct {
    bool flies;
    Body body;
    float angle;
    Gait gait;
    Hook hook;
    unsigned held;
    int dash_ticks, dash_wait_ticks;
    Solids solids;
    bool doomed; /* it has touched lava or spikes */
} RaceTrial;

RaceTrial race_trial_begin(const Bot *bot);

/* A ship steers only by the stick, and a hook goes only where it is aimed. */
void race_trial_step(const Bot *bot, RaceTrial *trial, Input input);
