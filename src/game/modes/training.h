/* A course of one move at a time, which ends with a hijack. The first seat is the trainee, and any
 * other a sparring partner. */
#pragma once

#include "game/modes/guide.h"
#include "game/spawns.h"

enum {
    TRAINEE = 0
};

const char *training_lacks(const Level *level);
void training_judge(const Step *step);
void training_guide(const Zone *zone, Guide *guide);

/* Where a seat comes in: the trainee at the level's first SPAWN on a floor, and a partner at its
 * first in the air. Of kind ENTITY_NONE if there is none. */
Arrival training_arrival(const Level *level, int seat);
