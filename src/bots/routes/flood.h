/* Where a pilot can get to on foot as things stand, and how soon. */
#pragma once

#include "bots/routes/target.h"

enum {
    MOST_FLOODED = 3000, /* keeps one flood well within a frame, however large the zone */
    MOST_DETOURS = 8,
    LAVA_NOTICE_TICKS = SECONDS(5),
    PITFALL_TICKS = 1500 /* added to a way that leads into one */
};

typedef struct {
    int from, to;
} Hop;

/* Links that a bot has lately failed to follow. */
typedef struct {
    Hop hops[MOST_DETOURS];
    int count;
} Detours;

typedef struct {
    NavMap *navmap;
    const Solids *solids;
    const Detours *detours;
} Walker;

typedef struct {
    Search search;
    int order[MOST_FLOODED]; /* the footholds reached, soonest first */
    int count;
    bool complete; /* there is nowhere else */
} Flood;

typedef struct {
    int foothold;
    float ticks;  /* NO_WAY if there is none */
    bool arrives; /* false if the flood is incomplete, and this is only the best start */
} Way;

/* Whether someone here is in lava or just over it, now or soon. */
bool lava_is_coming(const Solids *solids, Vec2 place);

void flood_from_foothold(Flood *flood, const Walker *walker, int foothold);

/* From every landing that a ship in this region could fly to. */
void flood_from_air(Flood *flood, const Walker *walker, Vec2 ship, int region);

float flood_ticks_to(const Flood *flood, int foothold);
Way flood_way_to(const Flood *flood, const Walker *walker, Target target);

/* If there is no way, the route is just `from`. */
void walker_route(const Walker *walker, int from, int to, Route *route);
