/* Race: through every gate in order, against the clock or each other. */
#pragma once

#include "game/modes/guide.h"
#include "game/spawns.h"

enum {
    RACE_RESPAWN_TICKS = SECONDS(0.75),
    STRANDED_TICKS = SECONDS(2),    /* in the wrong body, before being sent back to a gate */
    STRAGGLERS_TICKS = SECONDS(30), /* that the rest have, once someone has finished */
};

const char *race_lacks(const Level *level);
void race_judge(const Step *step);
void race_guide(const Zone *zone, Guide *guide);

/* At the seat's last gate, or for a pilot the last that has safe ground below it. Its kind is
 * ENTITY_NONE while that is still the start. */
Arrival race_arrival(const Step *step, int seat);
