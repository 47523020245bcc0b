/* Getting a fallen friend up. The fallen wait a while before they return by themselves, or for
 * good if they have no lives left. Being revived gives back the life that was lost. */
#pragma once

#include "game/player.h"

enum {
    REVIVE_TICKS = SECONDS(1.5), /* that a friend must stay near */
    FALLEN_TICKS = SECONDS(10),  /* cut to the usual wait when nobody is left standing */
};

/* Whether the seat lies at its `last_position`, waiting to be revived. */
bool player_is_fallen(const Zone *zone, int seat);

void revival_step(const Step *step);

/* Points everyone else to each who has fallen. */
void revival_mark_fallen(const Zone *zone, Guide *guide);
