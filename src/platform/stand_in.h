/* A thread that does a chore again and again while its owner is held up in a call that blocks.
 * Between stand_in_begin() and stand_in_end() the owner must touch nothing that the chore does. */
#pragma once

#include "base/chore.h"

typedef struct StandIn StandIn;

/* It first does the chore `period_ms` after each beginning. NULL if no thread can be had, which the
 * other calls take, and do nothing. */
StandIn *stand_in_create(Chore chore, int period_ms);
void stand_in_destroy(StandIn *stand_in);

void stand_in_begin(StandIn *stand_in);

/* Waits for a chore that is under way. */
void stand_in_end(StandIn *stand_in);

/* All of the above, around one piece of work. */
void stand_in_during(Chore work, Chore meanwhile, int period_ms);
