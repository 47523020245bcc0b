/* A mixed level that is one bare room, 40 tiles by 12 inside its bounds, for trying the hook in. */
#pragma once

#include "support/stage.h"

enum {
    HALL_FLOOR = 12 * TILE_SIZE,
    HALL_STANDING = HALL_FLOOR - 29 /* the height of a pilot's centre, just above it */
};

static inline void draft_hall(Draft *draft)
{
#define BARE "                                        \n"
    draft_from_picture(draft, BARE BARE BARE BARE BARE BARE BARE BARE BARE BARE BARE
                       " @ @ @                               +P \n"
                       "########################################\n");
#undef BARE
}

static inline Stage *stage_hall(int players, Rules rules)
{
    Draft draft = {0};
    draft_hall(&draft);
    return stage_from_draft(&draft, players, &rules);
}
