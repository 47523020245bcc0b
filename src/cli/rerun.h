/* --replay with no window, and what a Playback gives any view or report. */
#pragma once

#include <cJSON.h>

#include "cli/options.h"
#include "play/playback.h"
#include "view/moment.h"

/* Plays the replay flat out, to its end or to --ticks. Returns the exit status. */
int run_replay(const Options *options);

Moment playback_moment(const Playback *playback);

/* How the match stands in the frame that is shown. */
cJSON *report_playback(const Playback *playback);
