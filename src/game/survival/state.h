/* How far a match of Survival has got. It starts zeroed, as the first breather. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"
#include "game/fields.h"

#define WAVES_FIELDS(X)                                                                            \
    X(int, cleared)    /* so the wave under way, or the next, is one more */                       \
    X(bool, fighting)  /* or else it is a breather */                                              \
    X(int, ticks)      /* since the breather began, or since a guard last came or went */          \
    X(int, players)    /* as it began */                                                           \
    X(int, size)       /* how many guards this wave has */                                         \
    X(int, sent)       /* of those */                                                              \
    X(int, standing)   /* at the last count */                                                     \
    X(bool, stalled)   /* it has had to call guards back, and sends only wasps now */              \
    X(int, squads)     /* that have come in this wave */                                           \
    X(int, squad_left) /* still to come through the rift that is open; 0 if none is */             \
    X(Vec2, rift)                                                                                  \
    X(int, rift_ticks)   /* since it opened */                                                     \
    X(uint8_t, rewarded) /* a bit for each seat that has chosen in this breather */
typedef struct {
    WAVES_FIELDS(DECLARE_FIELD)
} Waves;
