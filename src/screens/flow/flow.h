/* What happens between screens: navigation, ticking and dropped files. */
#pragma once

#include "app/app.h"

/* Sets up the game that the command line asks for, if any. It needs no window. */
bool flow_launch(App *app, Error *error);

/* Opens the first screen. */
void flow_begin(App *app);

/* Changes screen if the game has moved on or ended. */
void flow_follow_game(App *app);

/* Ends the game, and goes back to the Join screen if it never connected, or else the title. */
void flow_leave_game(App *app);

/* The first ticks the game before a screen's logic, and the second runs after that logic. Each
 * follows the game. */
void flow_tick(App *app);
void flow_settle(App *app);

/* Plays a level or a replay that was dropped on the window. */
void flow_play_path(App *app, const char *path);
