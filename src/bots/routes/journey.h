/* The quickest way for a bot to get to something: on foot, by ship, or by each in turn. */
#pragma once

#include "bots/mind.h"

/* What is worked out once for all the journeys that a bot compares. */
typedef struct {
    const Bot *bot;
    Walker walker;
    const Entity *ship; /* the one that it flies, or the ship or pad that it would walk to */
    Way to_ship;
    int region;   /* of the air that this ship is in; 0 if flying is out of the question */
    bool flooded; /* from that region's landings */
} Planner;

/* A pilot must be at a foothold. It uses the floods that all bots share, so it is good only until
 * the next one is made. */
void planner_start(Planner *planner, const Bot *bot);

/* `walking_penalty` is the ticks by which the bot would rather be in a ship when it gets there. */
Journey planner_journey(Planner *planner, Target target, float walking_penalty);
