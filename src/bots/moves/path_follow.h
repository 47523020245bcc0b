/* Getting a bot on foot to its destination. */
#pragma once

#include "bots/mind.h"

/* The buttons that take it along its route. It may start a manoeuvre instead, and while the mind is
 * `attempting` one, the result means nothing. It also names any breakable that is in the way. */
unsigned path_follow_buttons(const Bot *bot);
