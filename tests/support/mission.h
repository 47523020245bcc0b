/* Small missions, written as a picture and an entity list. */
#pragma once

#include "support/stage.h"

/* Adds both to a draft. In the list, a number that ends in `t` is in tiles: "SWITCH 5t 2t". */
void draft_mission(Draft *draft, const char *picture, const char *entities);

/* A raid with endless lives, past its countdown. */
Stage *stage_mission(const char *picture, const char *entities, int players);

/* The placed one of that kind that is furthest left but `skipped`, there or not. */
Entity *stage_placed(Stage *stage, EntityKind kind, int skipped);
