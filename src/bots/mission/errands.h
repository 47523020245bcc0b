/* What links give a bot to do: whatever leads to the current objective, and whatever may open the
 * way to that. */
#pragma once

#include "bots/goals.h"

/* Tells the map which doors are shut and which platforms stand still. */
void errands_update_map(NavMap *navmap, const Zone *zone);

/* How a thing that leads somewhere is to be dealt with. */
Target errand_target(const Bot *bot, const Entity *entity);

/* False if links give the bot nothing to do with it. */
bool errand_for(const Bot *bot, const Entity *entity, Goal *goal);

/* Whether it is where it has to stay: on a pad that it holds, on a lift, or beside a person. */
bool errand_keeps_it_here(const Bot *bot);

/* Whether lava that a link has set rising is on its heels. The only refuge is the way on. */
bool bot_outruns_lava(const Bot *bot);

bool bot_tows_reactor(const Bot *bot);

/* Where its ship must be to bring the reactor into the bay. */
Rect errand_towing_destination(const Bot *bot, const Entity *bay);
