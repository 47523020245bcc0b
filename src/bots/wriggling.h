/* The last resort of a pilot in a cranny that no manoeuvre gets out of. */
#pragma once

#include "bots/mind.h"

/* Rehearses runs, jumps and crawls strung together at random, and starts the string that ends
 * furthest from here if that is beyond `least`. Says whether it did. */
bool wriggle_begin(const Bot *bot, float least);

/* The buttons for the next tick of a wriggle that has ticks left. */
unsigned wriggle_buttons(Wriggle *wriggle);
