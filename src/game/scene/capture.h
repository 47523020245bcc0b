/* What the parts of zone_capture() share. */
#pragma once

#include "game/zone.h"

static inline uint32_t capture_id(int slot, uint16_t generation)
{
    return (uint32_t)(slot + 1) << 16 | generation;
}

void capture_things(const Zone *zone, const Solids *solids, Scene *scene);

/* Of the guards nearest to players, as many as fit. */
void capture_cones(const Zone *zone, const Solids *solids, Scene *scene);

/* A living seat's hook, its chances, and any hijack that it is part of. */
void capture_hook(const Zone *zone, const Solids *solids, const Entity *body, SceneSeat *shown);
