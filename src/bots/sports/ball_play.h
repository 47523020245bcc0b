/* How bots play Ball. */
#pragma once

#include "bots/mind.h"

/* Whoever of a team is best placed goes for the ball, the one nearest its own goal keeps that, and
 * the rest fight. `foe` may be NULL. */
Input ball_play_input(const Bot *bot, const Entity *foe);
