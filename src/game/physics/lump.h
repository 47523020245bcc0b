/* Blocks of soft rock that come and go during a match. game/rock/lumps.h makes and breaks them. */
#pragma once

#include <stdint.h>

#include "base/rect.h"
#include "game/fields.h"
#include "game/units.h"

enum {
    MAX_LUMPS = 32,
    LUMP_SIZE = TILE_SIZE,
    LUMP_TICKS = SECONDS(10)
};

#define LUMP_FIELDS(X)                                                                             \
    X(int, ticks_left) /* 0 in a free slot; shots wear it away sooner */                           \
    X(uint16_t, generation)                                                                        \
    X(int8_t, seat)                                                                                \
    X(uint8_t, maker) /* a Weapon, which decides only how it looks */                              \
    X(Vec2, centre)
typedef struct {
    LUMP_FIELDS(DECLARE_FIELD)
} Lump;

typedef Lump LumpSlots[MAX_LUMPS];

#define LUMPS_FIELDS(X)                                                                            \
    X(int, count) /* no slot from here on is in use */                                             \
    X(LumpSlots, slots)
typedef struct {
    LUMPS_FIELDS(DECLARE_FIELD)
} Lumps;

static inline Rect lump_box(Vec2 centre)
{
    return rect_around(centre, vec2(LUMP_SIZE, LUMP_SIZE));
}
