/* Deciding where a bot should be going. */
#pragma once

#include "bots/mind.h"

/* Keeps the mind's task, journey and destination up to date, and sends a bot that has stayed in
 * one place for too long somewhere else. `foe` may be NULL. */
void tasks_update(const Bot *bot, const Entity *foe);

/* Has the task thought over again within a few ticks. */
void task_reconsider(const Bot *bot);

/* The same, for when the destination cannot be had after all: it is shunned for a while. */
void task_give_up(const Bot *bot);

/* Whether even going elsewhere has not got the bot away from where it is. */
bool task_is_desperate(const Bot *bot);
