/* --screenshot with no window, and what a Game gives any view. */
#pragma once

#include "cli/options.h"
#include "play/game.h"
#include "view/picture.h"
#include "view/view.h"

#define SNAPSHOT_COMFORT ((Comfort){.flashes = 1, .hud_size = 1})

/* False while there is no scene to show. */
bool game_moment(const Game *game, Moment *moment);

/* The seats of this machine's people, with no keys. */
Audience game_audience(const Game *game);

/* A blank picture of the size that the options ask for. */
bool snapshot_begin(Picture *picture, const Options *options, Error *error);

/* Draws the view into the file that the options name, and then clears it. */
bool snapshot_save(View *view, const Moment *moment, const Options *options, Error *error);
