/* What a view is given of a game, or of a replay. A Moment points into its source, and lasts until
 * that next changes. */
#pragma once

#include "session/game.h"
#include "session/playback.h"
#include "view/moment.h"

/* False while there is no scene to show. */
bool game_moment(const Game *game, Moment *moment);

/* The seats of this machine's people, with no keys. The game must have a Match. */
Audience game_audience(const Game *game);

Moment playback_moment(const Playback *playback);
