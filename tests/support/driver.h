/* Bots at the controls of a Stage. */
#pragma once

#include "bots/bots.h"
#include "support/stage.h"

/* Hands the first few seats to new bots, which last until the next call. */
void driver_seat(Stage *stage, int seats, Skill skill);

/* One tick. The other seats hold whatever the frame has. */
void driver_step(Stage *stage);

/* Plays until there is such an event; NULL if none comes in time. */
const Event *driver_await(Stage *stage, EventKind kind, int ticks);

/* Plays for that long, and counts the events of a kind. */
int driver_count(Stage *stage, EventKind kind, int ticks);

/* Whether one hard bot finishes a raid, in which it is seat 0, without dying. */
bool driver_wins_raid(Stage *stage, int seconds);
