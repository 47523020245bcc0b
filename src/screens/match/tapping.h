/* Someone who is still tapping away as a match ends has not asked to skip its kill cam, nor for a
 * rematch. Their presses count again once they have paused. Enter, Esc and Start always count. */
#pragma once

#include <stdbool.h>

struct App;

enum {
    TAPPING_PAUSE_TICKS = 45
};

/* A screen that follows a match has opened, and everyone must pause afresh. */
void tapping_begin(struct App *app);

/* Whether this tick's press is to be ignored. Call it on every tick from the end of play. */
bool tapping_is_stray(struct App *app);

/* Whether anyone's next press would be. */
bool tapping_goes_on(struct App *app);
