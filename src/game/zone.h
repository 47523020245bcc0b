/* The live state of a match. It is plain data with no pointers, so copying one saves the game and
 * copying it back rewinds. It is large: keep it off the stack. */
#pragma once

#include "base/rng.h"
#include "game/entities/entities.h"
#include "game/fields.h"
#include "game/frame.h"
#include "game/level/level.h"
#include "game/player.h"
#include "game/rock/blasts.h"
#include "game/scene/scene.h"
#include "game/survival/state.h"
#include "game/types.h"
#include "game/weapons/bullets.h"

typedef Player Players[MAX_SEATS];

#define ZONE_FIELDS(X)                                                                             \
    X(Rules, rules)                                                                                \
    X(Rng, rng)                                                                                    \
    X(int, tick) /* frames stepped, paused ones aside */                                           \
    X(Phase, phase)                                                                                \
    X(int, phase_tick) /* when the phase began */                                                  \
    X(int8_t, winner)                                                                              \
    X(bool, more_rounds) /* as in Scene */                                                         \
    X(bool, mission_won)                                                                           \
    X(bool, contested) /* two or more sides have been in play at once */                           \
    X(bool, signalled) /* links have something to pass on */                                       \
    X(bool, relic_found)                                                                           \
    X(uint8_t, keycards)                                                                           \
    X(int, checkpoint) /* the placement that was reached last, or NO_PLACEMENT */                  \
    X(BrokenShards, broken)                                                                        \
    X(int, shards_broken) /* as in Scene */                                                        \
    X(Waves, waves)                                                                                \
    X(Potato, potato)                                                                              \
    X(Lumps, lumps)                                                                                \
    X(Fuses, fuses)                                                                                \
    X(Players, players)                                                                            \
    X(Entities, entities)                                                                          \
    X(Bullets, bullets)                                                                            \
    X(Events, events) /* of the last step */
struct Zone {
    ZONE_FIELDS(DECLARE_FIELD)
};

_Static_assert(sizeof(Zone) <= 256 * 1024, "a Zone is copied for every prediction");

/* Sets up the countdown with nobody seated: the first frame brings the players in. */
void zone_start(Zone *zone, const Level *level, const Rules *rules);

/* The only thing that changes a Zone. It does no I/O, reads no clock and allocates nothing, so the
 * same frames give the same Zone on any machine. */
void zone_step(Zone *zone, const Level *level, const Frame *frame);

/* What is solid in it just now. The result points into both. */
Solids zone_solids(const Zone *zone, const Level *level);

/* Of everything that can affect a later step. */
Hash zone_hash(const Zone *zone);

void zone_capture(const Zone *zone, const Level *level, Scene *scene);
