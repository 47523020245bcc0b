/* What a bot does differently under a variant, beyond going by the match's Tuning, and as a ghost.
 */
#pragma once

#include "bots/goals.h"

/* In darkness it sees only what is in its lamp's light, or is firing. */
bool sense_can_see(const Bot *bot, const Entity *entity);

/* Makes a goal more or less pressing. */
void sense_weigh_goal(const Bot *bot, const Entity *entity, Goal *goal);

/* False while it has no gun. */
bool sense_can_fight(const Bot *bot);

/* Holds the trigger where the shot would hit a friend. */
Input sense_check_input(const Bot *bot, Input input);

/* For a seat that is out of a cup's round: it dogs whoever leads. */
Input sense_haunt(const Zone *zone, int seat);
