/* Applies the Rules: the countdown, the standings, and when and how a match ends. */
#pragma once

#include "game/zone.h"

/* A tie that lasts this long is a draw. */
enum {
    SUDDEN_DEATH_TICKS = SECONDS(60)
};

/* Moves the phase on, after everything else in a tick has happened. */
void referee_step(Zone *zone, bool tentative);

/* From 1, with tied seats sharing one. Reaching the score goal comes first, then staying in longer,
 * then score, then lives left; with no score goal, lives come before score. */
int referee_rank(const Zone *zone, int seat);

/* As Scene.clock. */
int referee_clock(const Zone *zone);
