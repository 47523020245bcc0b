/* The set moves by which a pilot gets from one foothold to another, and trying one out in advance
 * with the real movement code. */
#pragma once

#include "game/solids.h"

typedef struct {
    int direction;  /* -1, 0 or 1 */
    int jump_ticks; /* how long jump is held; with 0 it walks, off an edge if there is one */
    int steer_from, steer_until; /* the ticks in the air for which the direction is held */
    bool turns_back;             /* after which it steers the other way */
    bool drops;                  /* through a ledge */
} Manoeuvre;

/* The first two are plain walks. */
enum {
    MANOEUVRE_COUNT = 26,
    PLAIN_WALKS = 2
};

Manoeuvre manoeuvre_numbered(int number);

/* A manoeuvre under way. Start it with only `manoeuvre` set. */
typedef struct {
    Manoeuvre manoeuvre;
    int ticks, air_ticks;
} Attempt;

/* The buttons for the attempt's next tick. */
unsigned attempt_buttons(Attempt *attempt, const Body *body);

typedef struct {
    bool arrived; /* on its feet or on a spring, unhurt */
    int ticks;
    bool left_ground;
    Body body;
    int spring; /* the placement that it came down on, or NO_PLACEMENT */
} Outcome;

/* Plays a manoeuvre through on copies. A walk that meets no edge ends after `stride` units. */
Outcome manoeuvre_rehearse(Manoeuvre manoeuvre, Body body, Gait gait, Solids solids, float stride);
