/* What the parts of zone_capture() share. */
#pragma once

#include "game/zone.h"

static inline uint32_t capture_id(int slot, uint16_t generation)
{
    return (uint32_t)(slot + 1) << 16 | generation;
}

/* From 0 to 1. */
static inline float share(int part, int whole)
{
    return whole > 0 ? clampf((float)part / (float)whole, 0, 1) : 1;
}

void capture_things(const Zone *zone, Scene *scene);
