/* Ball: two teams, goals, and a kick-off after each. */
#pragma once

#include "game/level/level.h"
#include "game/modes/guide.h"

enum {
    KICK_OFF_TICKS = SECONDS(1.2) /* for which everyone is held on their spawn */
};

const char *ball_game_lacks(const Level *level);
void ball_game_judge(const Step *step);
void ball_game_guide(const Zone *zone, Guide *guide);
