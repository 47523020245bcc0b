/* Getting out of the way. Each takes what the bot meant to do, and gives what it should do. */
#pragma once

#include "bots/mind.h"

/* May start a manoeuvre instead. Not for a pilot that is attempting one already. */
unsigned dodge_on_foot(const Bot *bot, unsigned buttons);

Input dodge_in_air(const Bot *bot, Input input);
