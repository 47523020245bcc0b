/* The player's game, which goes on under whichever screen is up. */
#pragma once

#include "app/app.h"

/* Where it has got to now. App.place follows, once the screen has been changed to suit. */
Place played_game_place(const App *app);

/* NULL in the menus and the lobby. */
const Level *played_game_level(const App *app);

/* Ticks it, records it and steps its view. It takes input, and is heard, only while `on_screen`. */
void played_game_tick(App *app, bool on_screen);

/* Ticks a second. */
double played_game_tick_rate(const App *app);

/* Pauses a local match, as soon as there is play to pause. A match on a LAN goes on. */
void played_game_pause(App *app);
