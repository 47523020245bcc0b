/* --replay with no window. */
#pragma once

#include "app/options.h"

/* Plays the replay flat out, to its end or to --ticks. Returns the exit status. */
int run_replay(const Options *options);
