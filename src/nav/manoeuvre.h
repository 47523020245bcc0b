/* The set moves by which a pilot gets from one foothold to another, and trying one out in advance
 * with the real movement code. */
#pragma once

#include "game/physics/solids.h"

typedef struct {
    int direction;  /* -1, 0 or 1 */
    int jump_ticks; /* how long jump is held; with 0 it walks, off an edge if there is one */
    int steer_from, steer_until; /* the ticks in the air for which the direction is held */
    bool turns_back;             /* after which it steers the other way */
    bool leaps;                  /* runs off an edge before it jumps */
    bool drops;                  /* through a ledge */
} Manoeuvre;

/* The plain walks come first. */
enum {
    MANOEUVRE_COUNT = 30,
    WALK_LEFT = 0,
    WALK_RIGHT = 1,
    LONG_JUMP = 6, /* to the left; the next is to the right */
    UPWARD_JUMP = MANOEUVRE_COUNT - 2,
    PLAIN_WALKS = 2
};

Manoeuvre manoeuvre_numbered(int number);

/* A manoeuvre under way. Start it with only `manoeuvre` set. */
typedef struct {
    Manoeuvre manoeuvre;
    int ticks, air_ticks;
    bool swam;     /* from then on it keeps to its direction, and hops along the surface */
    int hop_ticks; /* left of such a hop */
} Attempt;

/* The buttons for the attempt's next tick. */
unsigned attempt_buttons(Attempt *attempt, const Body *body);

/* Where a rehearsal starts. */
typedef struct {
    Body body;
    Gait gait;
    Solids solids;
    const MoveTuning *tuning;
    float stride; /* a walk that meets no edge ends after this far */
    Rect prize;   /* something to touch on the way, if it matters */
} Trial;

typedef struct {
    bool arrived; /* on its feet or on a spring, unhurt */
    int ticks;
    bool left_ground;
    bool touched_prize;
    Body body;
    /* Placements, or NO_PLACEMENT: the spring that it came down on, and the first breakable and the
     * first door that it went through because the trial's solids ignore them. */
    int spring, breakable, door;
} Outcome;

/* Plays a manoeuvre through on copies. */
Outcome manoeuvre_rehearse(Manoeuvre manoeuvre, Trial trial);
