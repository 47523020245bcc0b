/* The blasts of barrels and volatile rock. Each waits on a short fuse, so that a chain can be seen
 * to run, and costs a tick little however long it is. */
#pragma once

#include "base/vec2.h"
#include "game/fields.h"
#include "game/types.h"

#include <stdint.h>

enum {
    MAX_FUSES = 24
};

#define FUSE_FIELDS(X)                                                                             \
    X(int, ticks_left) /* 0 in a free slot */                                                      \
    X(int8_t, seat)    /* who set it off, or NO_SEAT */                                            \
    X(Vec2, position)
typedef struct {
    FUSE_FIELDS(DECLARE_FIELD)
} Fuse;

typedef Fuse Fuses[MAX_FUSES];

/* Does nothing if one is already burning close by, or all are. */
void fuse_light(const Step *step, Vec2 position, int ticks, int seat);

void fuses_step(const Step *step);
