/* How a bot goes about each boss's weakness. */
#pragma once

#include "bots/goals.h"

/* The first that is awake and in armour, or NULL. */
const Entity *bosses_armoured(const Bot *bot);

/* Beside something that the worm would choke on. False if this is no such thing, or no time for it.
 */
bool bosses_bait_goal(const Bot *bot, const Entity *entity, Goal *goal);

/* Whether to leave fighters unshot, because the Crown's shield is up and they are there to be
 * stolen and ditched into it. */
bool bosses_call_for_theft(const Bot *bot);

/* Whether to get within a hook's throw of it, instead of keeping away. */
bool bosses_call_for_hook(const Bot *bot, const Entity *boss);
