/* What each thing in a zone is worth to a bot. */
#pragma once

#include "bots/mind.h"

/* The goal whose journey takes least, once its worth is taken off, is the one that is acted on. */
typedef struct {
    Task task;
    Target target;
    float worth;           /* in ticks of travel */
    float longest;         /* journey that it is worth at all */
    float walking_penalty; /* as for planner_journey() */
} Goal;

/* False if the bot has no use for the thing, or no way of knowing about it. */
bool goal_for(const Bot *bot, const Entity *entity, Goal *goal);

/* For the nearest fallen friend; false if there is none. */
bool goal_to_revive(const Bot *bot, Goal *goal);
