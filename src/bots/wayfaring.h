/* Getting a bot on foot to its destination. */
#pragma once

#include "bots/mind.h"

/* The buttons that take it along its route. No jump is made until a rehearsal, from just where the
 * pilot is, has shown that it lands. While the mind is `attempting` one, the buttons for running
 * and jumping must be used as they are. */
unsigned wayfaring_buttons(const Bot *bot);

/* Starts a manoeuvre if it would end safely and not far below, and says whether it did. */
bool wayfaring_try_hop(const Bot *bot, int manoeuvre);
