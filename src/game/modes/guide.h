/* What the HUD tells each seat to do, and where its arrows point. Bots may read it as players do.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"
#include "game/types.h"
#include "game/units.h"

typedef enum {
    OBJECTIVE_NONE,
    OBJECTIVE_FIGHT,
    OBJECTIVE_SURVIVE,
    OBJECTIVE_TAKE_CORE,
    OBJECTIVE_BOARD_SHIP, /* with the core */
    OBJECTIVE_FLY_HOME,
    OBJECTIVE_STOP_CARRIER,
    OBJECTIVE_ESCORT_CARRIER,
    OBJECTIVE_FIND_KEYCARD,
    OBJECTIVE_DESTROY_GENERATORS,
    OBJECTIVE_DEFEAT_BOSS,
    OBJECTIVE_REACH_EXIT,
    OBJECTIVE_FIND_SHIP,
    OBJECTIVE_DITCH,
    OBJECTIVE_HIJACK,
    OBJECTIVE_SCORE,
    OBJECTIVE_TOW_TO_GOAL,
    OBJECTIVE_CUT_LINE,
    OBJECTIVE_CHOOSE_REWARD,
    OBJECTIVE_AUTHORED, /* in the words of the guide's `objective` */
    OBJECTIVE_COUNT,
} Objective;

typedef enum {
    MARKER_CORE,    /* lying at home or dropped */
    MARKER_CARRIER, /* detail: its seat */
    MARKER_SHIP,    /* the empty one nearest to a carrier on foot */
    MARKER_BASE,
    MARKER_KEYCARD, /* detail: its KeyColour */
    MARKER_GENERATOR,
    MARKER_BOSS,
    MARKER_EXIT,
    MARKER_FALLEN, /* detail: the seat to revive */
    MARKER_BALL,
    MARKER_GOAL, /* to score in; detail: the team that defends it */
    MARKER_REWARD,
    MARKER_FOE, /* one of the last of a wave */
    MARKER_SWITCH,
    MARKER_REACTOR,
    MARKER_TARGET, /* to destroy */
    MARKER_PLACE,  /* to get to */
    MARKER_GATE,
    MARKER_LATER_GATE, /* the one after the next; it has no arrow */
    MARKER_KIND_COUNT,
} MarkerKind;

typedef struct {
    MarkerKind kind;
    uint8_t seats; /* a bit for each seat that is shown it */
    uint8_t detail;
    Vec2 position;
} Marker;

enum {
    MAX_MARKERS = 24
};

typedef struct {
    Objective objectives[MAX_SEATS];
    int done, total; /* of what the objective counts */
    /* The OBJECTIVE, and the TIMER or TRIGGER that counts down: each a placement plus 1, or 0. */
    uint16_t objective, clock;
    int clock_ticks;  /* that are left */
    int seconds_left; /* to finish a race in, once someone has; otherwise 0 */
    int marker_count;
    Marker markers[MAX_MARKERS];
} Guide;

/* Which way one player should go for now. Routes are no business of the rules, so the display works
 * this out for itself, and neither a Zone nor a Scene has one. */
typedef struct {
    bool known;
    Marker goal;  /* an objective, or a switch or a ship that is needed first */
    Vec2 heading; /* of length 1, along the next few tiles of the route */
    bool winding; /* the route is far longer than a straight line */
    bool on_foot; /* a ship has come as near as it can */
} Bearing;

void guide_build(Guide *guide, const Zone *zone);

/* Once the guide is full, further markers are dropped. */
void guide_mark(Guide *guide, Marker marker);

void guide_tell_everyone(Guide *guide, Objective objective);
