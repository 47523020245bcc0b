/* What each thing in a zone is worth to a bot. */
#pragma once

#include "bots/mind.h"

/* The wish whose journey takes least, once its worth is taken off, is the one that is acted on. */
typedef struct {
    Errand errand;
    Target target;
    float worth;           /* in ticks of travel */
    float longest;         /* journey that it is worth at all */
    float walking_penalty; /* as for planner_journey() */
} Wish;

/* False if the bot has no use for the thing, or no way of knowing about it. */
bool wish_for(const Bot *bot, const Entity *entity, Wish *wish);

/* For the nearest fallen friend; false if there is none. */
bool wish_to_revive(const Bot *bot, Wish *wish);
