/* From a bot's task to the buttons that it holds. */
#pragma once

#include "bots/mind.h"

/* A bot at the controls of a ship. It steers as a player with a gamepad does. */

/* `foe` may be NULL. */
Input flying_input(const Bot *bot, const Entity *foe);

/* A bot on foot: fighting and boarding on its way. */

/* `foe` may be NULL. */
Input walking_input(const Bot *bot, const Entity *foe);

/* Getting a bot on foot to its destination. */

/* The buttons that take it along its route. It may start a manoeuvre instead, and while the mind is
 * `attempting` one, the result means nothing. It also names any breakable that is in the way. */
unsigned path_follow_buttons(const Bot *bot);
