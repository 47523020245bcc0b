/* Plays a level or a replay that is dropped on the window. */
#include "game/modes/modes.h"
#include "screens/flow/flow.h"
#include "screens/screens.h"

static void start_dropped_level(Game *game)
{
    const MatchStatus *status = game_status(game);
    if (!level_offers(status->level, status->lobby.rules.mode)) {
        game_set_mode(game, level_usual_mode(status->level));
    }
    game->news = game->reading.diagnostics;
    lobby_start(game);
}

void flow_play_path(App *app, const char *path)
{
    Game *game = &app->played.game;
    Error error;
    if (path_ends_with(path, ".replay")) {
        viewer_open_dropped(app, path);
        return;
    }
    if (game->dial || (game->match && !game_status(game)->is_host)) {
        toasts_add(&app->toasts, "Only the host can choose the zone");
        return;
    }
    if (!game->match) {
        lobby_host(app, NO_DEVICE, false);
    }
    const int index = game->match ? level_library_find(app->library, path, &error) : NO_LEVEL;
    if (index != NO_LEVEL && game_load_level(game, index, &error)) {
        start_dropped_level(game);
    } else if (game->match) {
        app_warn(app, &error);
    }
    flow_tick(app);
}
