/* What a seat has done in a match. */
#pragma once

#include "game/fields.h"

/* The score is, in a deathmatch, kills less deaths that were nobody's doing, and never below 0; in
 * a heist, cores brought home; in a raid, guards destroyed; in a cup, rounds won; in Ball, goals;
 * and in a race, gates passed. */
#define TALLY_COUNT_FIELDS(X)                                                                      \
    X(int, score)                                                                                  \
    X(int, kills) /* of players only */                                                            \
    X(int, deaths)                                                                                 \
    X(int, shots)  /* a pellet is a shot */                                                        \
    X(int, hits)   /* a blast or a beam is at most one hit */                                      \
    X(int, lives)  /* 0 too when the rules count none */                                           \
    X(int, streak) /* kills since the last death */                                                \
    X(int, best_streak)                                                                            \
    X(int, deflections)                                                                            \
    X(int, ships_stolen) /* boarded after a rival last flew them */                                \
    X(int, pickups)                                                                                \
    X(int, revives)                                                                                \
    X(int, guards)  /* destroyed */                                                                \
    X(int, hijacks) /* ships taken with their pilots still in them */                              \
    X(int, ditch_kills)                                                                            \
    X(int, shake_offs) /* of hijackers */                                                          \
    X(int, stomps)                                                                                 \
    X(int, rams)                                                                                   \
    X(int, swings) /* hooks that caught rock */                                                    \
    X(int, wall_jumps)                                                                             \
    X(int, tows)
#define TALLY_FIELDS(X) TALLY_COUNT_FIELDS(X) X(float, distance) /* travelled, in units */
typedef struct {
    TALLY_FIELDS(DECLARE_FIELD)
} Tally;

enum {
    TALLY_COUNTS = (sizeof(Tally) - sizeof(float)) / sizeof(int)
};

/* Every field but `distance`, by a number below TALLY_COUNTS, for checking and packing. As
 * with strchr(), the result is as const as the tally was. */
int *tally_count(const Tally *tally, int number);
