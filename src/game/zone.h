/* The live state of a match. It is plain data with no pointers, so copying one saves the game and
 * copying it back rewinds. It is large: keep it off the stack. */
#pragma once

#include "base/rng.h"
#include "game/entities/entities.h"
#include "game/frame.h"
#include "game/level/level.h"
#include "game/player.h"
#include "game/scene/scene.h"
#include "game/weapons/bullets.h"

/* Machines whose numbers differ would play the same frames differently. Raise it with any change to
 * what zone_step() or level_build() computes. */
enum {
    SIMULATION_VERSION = 5
};

typedef struct Zone {
    Rules rules;
    Rng rng;
    int tick; /* frames stepped, paused ones aside */
    Phase phase;
    int phase_tick; /* when the phase began */
    int8_t winner;
    bool more_rounds, mission_won; /* as in Scene */
    bool contested;                /* two or more sides have been in play at once */
    uint8_t keycards;
    int checkpoint; /* the placement that was reached last, or NO_PLACEMENT */
    Player players[MAX_SEATS];
    Entities entities;
    Bullets bullets;
    Events events; /* of the last step */
} Zone;

_Static_assert(sizeof(Zone) <= 256 * 1024, "a Zone is copied for every prediction");

/* Sets up the countdown with nobody seated: the first frame brings the players in. */
void zone_start(Zone *zone, const Level *level, const Rules *rules);

/* The only thing that changes a Zone. It does no I/O, reads no clock and allocates nothing, so the
 * same frames give the same Zone on any machine. */
void zone_step(Zone *zone, const Level *level, const Frame *frame);

/* Of everything that can affect a later step. */
Hash zone_hash(const Zone *zone);

void zone_capture(const Zone *zone, const Level *level, Scene *scene);
