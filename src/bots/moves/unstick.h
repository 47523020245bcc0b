/* The last resort of a pilot in a cranny that no manoeuvre gets out of. */
#pragma once

#include "bots/mind.h"

/* Rehearses runs, jumps and crawls strung together at random, and starts the string that ends
 * furthest from here if that is beyond `least`. Says whether it did. */
bool unstick_begin(const Bot *bot, float least);

/* The buttons for the next tick of an attempt that has ticks left. */
unsigned unstick_buttons(Unstick *unstick);
