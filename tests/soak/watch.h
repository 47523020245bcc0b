/* What the soak looks for after every tick. */
#pragma once

#include "support/stage.h"

typedef enum {
    POOL_BODIES,
    POOL_PLACED,
    POOL_SHOTS,
    POOL_EVENTS,
    POOL_MARKERS,
    POOL_CONES,
    POOL_COUNT,
} Pool;

/* How full each pool has been. Start it zeroed. */
typedef struct {
    int most[POOL_COUNT];
} Peaks;

/* Captures the tick's Scene. Returns what is wrong with it or with the Zone, or NULL. */
const char *watch_tick(const Stage *stage, Scene *scene, Peaks *peaks);

/* Prints them, and returns whether every pool was filled. */
bool peaks_report(const Peaks *peaks);
