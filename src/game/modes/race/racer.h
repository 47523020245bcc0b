/* How far a seat has got in a race. The gates that it has passed are its score. */
#pragma once

#include "game/fields.h"
#include "game/units.h"

enum {
    MAX_GATES = 64,
    RETRY_HOLD_TICKS = 30
};

#define RACER_FIELDS(X)                                                                            \
    X(int, split_ticks)    /* on the clock at its last gate */                                     \
    X(int, gap_ticks)      /* behind the first to pass that one */                                 \
    X(int, haven)          /* how many gates it had passed at the one where it comes back */       \
    X(int, retry_ticks)    /* for which it has held down and dash */                               \
    X(int, stranded_ticks) /* on foot where it should fly, or the other way round */
typedef struct {
    RACER_FIELDS(DECLARE_FIELD)
} Racer;
