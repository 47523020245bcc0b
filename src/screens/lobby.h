/* The parts of the lobby screen. */
#pragma once

#include "screens/menu.h"

/* Its menu: the host's choices, which a client only sees. */
Menu lobby_rows(const App *app);
void lobby_choose(App *app, MenuChoice choice);

/* The zone and the seats. */
void lobby_draw_panels(App *app);
