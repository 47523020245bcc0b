/* The route that a person's arrow follows, planned as a bot's would be. */
#pragma once

#include "bots/mind.h"

/* Plans afresh a few times a second, and in between keeps up with the player and the goal. */
void bearing_update(const Bot *bot, Bearing *bearing);
