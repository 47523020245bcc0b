/* The parts of the lobby screen. */
#pragma once

#include "app/app.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"

typedef struct {
    bool greets_first_player; /* Enter seated them, so their first fire is still a join */
    bool starts_itself;       /* for --wait-for */
    Skill skill;              /* of its bots */
    int seat_to_kick;
    int level_serial; /* of the level in the thumbnail */
    Thumbnail thumbnail;
} LobbyScreen;

LobbyScreen *lobby_screen(App *app);

/* Its menu: the host's choices, which a client only sees. */
const Menu *lobby_rows(App *app);
void lobby_choose(App *app, MenuChoice choice);

/* A sentence on the ships while their row is selected, and otherwise on the mode. */
const char *lobby_row_summary(const App *app);

/* Whether starting now would need a bot, for there to be a match at all. */
bool lobby_lacks_players(const Game *game);

/* The level and the seats. */
void lobby_draw_panels(App *app);
