/* What variants remember from tick to tick. It starts zeroed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"
#include "game/fields.h"

/* Of one seat. */
#define QUIRKS_FIELDS(X)                                                                           \
    X(int, calm_ticks)  /* mending: since it was last hurt */                                      \
    X(int, still_ticks) /* keep-moving: for which it has been near `anchor` */                     \
    X(Vec2, anchor)                                                                                \
    X(bool, wrecked) /* exploding-wrecks: in this tick, at `wreck` */                              \
    X(Vec2, wreck)
typedef struct {
    QUIRKS_FIELDS(DECLARE_FIELD)
} Quirks;

#define POTATO_FIELDS(X)                                                                           \
    X(bool, lit)                                                                                   \
    X(int, ticks) /* since it was lit, or since the last went out */                               \
    X(int8_t, holder)                                                                              \
    X(int8_t, giver)   /* who gets the kill, or NO_SEAT */                                         \
    X(int, held_ticks) /* since it last changed hands */
typedef struct {
    POTATO_FIELDS(DECLARE_FIELD)
} Potato;
