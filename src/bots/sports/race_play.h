/* How bots race. Every few ticks a bot tries out changes to its plan, and keeps the one that gets
 * furthest round the course alive. So it needs no marked line, and finds its own swings. */
#pragma once

#include "bots/mind.h"
#include "bots/sports/race_map.h"

/* `foe` may be NULL. */
Input race_play_input(const Bot *bot, RaceMap *map, const Entity *foe);
