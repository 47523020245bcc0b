/* What a bot goes after in Survival: the wave's guards, and then a reward. */
#pragma once

#include "bots/goals.h"

/* As goal_for(). False in any other mode, and for anything else. */
bool wave_goal_for(const Bot *bot, const Entity *entity, Goal *goal);
