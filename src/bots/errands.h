/* Deciding where a bot should be going. */
#pragma once

#include "bots/mind.h"

/* Keeps the mind's errand and destination up to date, and sends a bot that has stayed in one place
 * for too long somewhere else. */
void errands_update(const Bot *bot);

/* For when the destination cannot be reached: picks another, and shuns this one for a while. */
void errand_give_up(const Bot *bot);

/* Goes somewhere, anywhere, for a moment. */
void errand_roam(const Bot *bot, int ticks);
