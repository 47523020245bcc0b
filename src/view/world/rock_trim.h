/* Snow, grass, vines and the like, along the floors and ceilings of rock that never breaks. */
#pragma once

#include "game/level/level.h"
#include "view/world/site.h"

typedef struct {
    Segment *edges; /* those that are level enough */
    Grid grid;
} RockTrim;

RockTrim rock_trim_create(const Level *level);

/* Safe on a zeroed one, and leaves one. */
void rock_trim_free(RockTrim *trim);

void draw_rock_trim(const RockTrim *trim, const Site *site);
