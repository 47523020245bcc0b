/* How far it is to each of a race's gates from anywhere, round the rock and the lava. */
#pragma once

#include "bots/routes/search.h"
#include "game/modes/race/gates.h"
#include "nav/clearance.h"

#define OFF_THE_MAP 1e6f

typedef struct {
    Vec2 position;
    bool flown_to;
    bool ends_leg; /* it is the finish, or one goes on from it in another body */
    const Clearance *space;
    float *distances; /* for each of that space's cells */
} GateMap;

/* Start it zeroed. It must stay where it is. */
typedef struct {
    Clearance spaces[2]; /* for a pilot, and for a ship */
    GateMap gates[MAX_GATES];
} RaceMap;

/* Works it out when it is first asked for. NULL if there is no such gate. */
const GateMap *race_map_gate(RaceMap *map, const Level *level, const Zone *zone, int number);

/* Leaves it zeroed. */
void race_map_free(RaceMap *map);

/* OFF_THE_MAP or more where there is no way. */
float gate_map_distance(const GateMap *gate, Vec2 from);

/* The way that leads there. */
Vec2 gate_map_downhill(const GateMap *gate, Vec2 from);
