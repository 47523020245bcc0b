/* Whoever is out of a cup's round haunts the rest of it. A ghost drifts through rock, never far
 * from the living, and its gust nudges players and shots. It harms nobody and scores nothing, and
 * anyone who is near lava or spikes is beyond it, so that it cannot settle a round by itself. */
#pragma once

#include <stdbool.h>

#include "base/vec2.h"
#include "game/fields.h"
#include "game/types.h"
#include "game/units.h"

enum {
    GHOST_WAIT_TICKS = SECONDS(1.5), /* after the death */
    GHOST_GUST_TICKS = SECONDS(2.5), /* from one gust to the next */
    GHOST_GUST_REACH = 170,
    GHOST_LEASH = 9 * TILE_SIZE
};

/* A ghost is at its player's `last_position`. */
#define GHOST_FIELDS(X)                                                                            \
    X(Vec2, velocity)                                                                              \
    X(int, wait_ticks)   /* until its next gust */                                                 \
    X(int, nudged_until) /* of the living: the tick before which no other gust moves them */
typedef struct {
    GHOST_FIELDS(DECLARE_FIELD)
} Ghost;

bool player_is_ghost(const Zone *zone, int seat);

void ghosts_step(const Step *step);
