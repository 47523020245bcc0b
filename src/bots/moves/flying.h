/* A bot at the controls of a ship. It steers as a player with a gamepad does. */
#pragma once

#include "bots/mind.h"

/* `foe` may be NULL. */
Input flying_input(const Bot *bot, const Entity *foe);
