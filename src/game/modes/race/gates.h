/* A course's gates, and its medal times. */
#pragma once

#include "game/level/level.h"
#include "game/modes/race/racer.h"

/* A GATE's variant. */
typedef enum {
    GATE_RING,
    GATE_HANGAR, /* a pilot who passes it gets a ship, and a ship is left there */
    GATE_STYLE_COUNT,
} GateStyle;

/* A MEDAL's variant, best first. */
typedef enum {
    METAL_GOLD,
    METAL_SILVER,
    METAL_BRONZE,
    METAL_COUNT,
} Metal;

/* From a gate's middle to the middle of whoever passes it. */
#define GATE_REACH 116.0f

/* By its place from 0 in the order of passing, or NULL. */
const Entity *gate_numbered(const Zone *zone, int number);

/* The one that the seat must pass next, or NULL once it has finished. */
const Entity *gate_next_for(const Zone *zone, int seat);

void gate_start(const Step *step, Entity *self);
void gate_show(const Zone *zone, const Entity *self, Thing *thing);
const char *gate_style_name(int style);

const char *metal_name(int metal);

/* The longest time that earns it, or 0 if the course has no such medal. */
int medal_ticks(const Level *level, Metal metal);

/* The best that this time earns; METAL_COUNT for none, as for a time of 0. */
Metal medal_earned(const Level *level, int ticks);
