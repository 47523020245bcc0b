/* Something to get to, and the places from which that can be done. */
#pragma once

#include "bots/routes/navmap.h"

#define NO_WAY 1e9f /* ticks */

typedef enum {
    APPROACH_TOUCH,
    APPROACH_TOUCH_ON_FOOT,
    APPROACH_TOUCH_BY_SHIP,
    APPROACH_SHOOT,
} Approach;

typedef struct {
    Approach approach;
    Rect box;
    bool is_region; /* anywhere in it will do, and its middle may be out of reach */
} Target;

/* What has to be done with a thing of that kind: what has health is shot. */
Target target_of(EntityKind kind, int variant, Rect box);

/* How awkward it is to touch or shoot the target from a foothold, in ticks, or NO_WAY. */
float target_ticks_from(Target target, const Footholds *footholds, int foothold,
                        const Solids *solids);

/* The cell of a region from which a ship can do it, or NO_CELL. Region 0 is any. */
int target_cell(Target target, const NavMap *navmap, int region);
