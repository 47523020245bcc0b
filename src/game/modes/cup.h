/* The cup: rounds of one life each, until a side has won Rules.score of them. A Zone plays one
 * round, and whoever runs the match picks each round's level. */
#pragma once

#include "game/scene/scene.h"

/* When a round's time is up, one hit destroys anyone; after this long more, nobody wins it. */
enum {
    CUP_SUDDEN_DEATH_TICKS = SECONDS(15)
};

/* From any scene in PHASE_OVER, the rules to start the next round with. False when there is none:
 * the cup is won, the tick limit is reached, or the mode is not played in rounds. */
bool cup_next_round(const Scene *ended, Rules *next);

/* Whether it is a round's sudden death, when nothing heals or shields. */
bool cup_allows_one_pip(const Zone *zone);

/* The last side standing takes the round, and each of its seats scores, whether the rest went out,
 * left or never came. If the last go out together, nobody does. */
void cup_judge(const Step *step);

void cup_guide(const Zone *zone, Guide *guide);
