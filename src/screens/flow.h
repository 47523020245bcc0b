/* The player's game, kept going under whichever screen is up, and the screens that it calls for. */
#pragma once

#include "screens/app.h"

/* Sets up the game that the command line asks for, if any. It needs no window. */
bool flow_launch(App *app, Error *error);

/* Opens the first screen. */
void flow_begin(App *app);

/* Before a screen's logic, which ticks the game, and after it. Each changes screen if the game has
 * moved on. */
void flow_tick(App *app);
void flow_settle(App *app);

/* The player's match, or when there is none the bots'. */
void flow_draw_behind(App *app);

/* Ends the game, and goes back to the Join screen if it never connected, or else the title. */
void flow_leave_game(App *app);

/* As soon as there is play to pause. A match on a LAN goes on. */
void flow_pause_if_local(App *app);

/* Plays a level or a replay that was dropped on the window. */
void flow_play_path(App *app, const char *path);

/* Before the window closes. */
void flow_end(App *app);
