/* Water, lava, wind and gravity that are painted as tiles, joined into as few boxes as is easy. */
#pragma once

#include "game/level/draft.h"

enum {
    MOST_PAINTED_PIECES = 2 * MAX_AREAS /* the row being painted has not joined those above yet */
};

/* Start it zeroed. */
typedef struct {
    Placement pieces[MOST_PAINTED_PIECES];
    int count;
    bool overflowed;
} PaintedAreas;

void painted_areas_add(PaintedAreas *areas, Placement tile);

/* Another game's map may have water in any shape, so too many boxes are a warning, and none is
 * placed. */
bool painted_areas_place(const PaintedAreas *areas, Draft *draft, Origin origin,
                         Diagnostics *diagnostics);
