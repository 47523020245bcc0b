/* The parts of the lobby screen. */
#pragma once

#include "screens/menu.h"

/* Its menu: the host's choices, which a client only sees. */
Menu lobby_rows(const App *app);
void lobby_choose(App *app, MenuChoice choice);

/* Whether starting now would need a bot, for there to be a match at all. */
bool lobby_lacks_players(const Game *game);

/* The level and the seats. */
void lobby_draw_panels(App *app);
