/* Deciding where a bot should be going. */
#pragma once

#include "bots/mind.h"

/* Keeps the mind's errand, journey and destination up to date, and sends a bot that has stayed in
 * one place for too long somewhere else. `foe` may be NULL. */
void errands_update(const Bot *bot, const Entity *foe);

/* Has the errand thought over again within a few ticks. */
void errand_reconsider(const Bot *bot);

/* The same, for when the destination cannot be had after all: it is shunned for a while. */
void errand_give_up(const Bot *bot);

/* Whether even going elsewhere has not got the bot away from where it is. */
bool errand_is_desperate(const Bot *bot);
