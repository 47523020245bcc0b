/* The ways in which the soak plays a tick. */
#pragma once

#include "bots/bots.h"
#include "support/stage.h"

typedef struct {
    const char *name;
    /* Chooses the inputs and steps once. */
    void (*step)(Stage *stage, Bots *bots, Rng *rng);
    int percent; /* of the game time */
} Driver;

enum {
    DRIVER_COUNT = 5
};

extern const Driver DRIVERS[DRIVER_COUNT];
