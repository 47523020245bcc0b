/* Reloads the level when its files are saved. */
#include "session/game_internal.h"

enum {
    WATCH_TICKS = 10
};

/* Waits for the files to stop changing, so that a save is not read halfway. */
static void reload_if_saved(Game *game)
{
    const Hash stamp = reading_stamp(&game->reading);
    const bool settled = stamp == game->last_stamp;
    game->last_stamp = stamp;
    if (stamp == game->loaded_stamp || !settled) {
        return;
    }
    const MatchStatus *status = game_status(game);
    const bool playing = status->scene && status->lobby.stage != STAGE_LOBBY;
    const Rules rules = playing ? status->scene->rules : status->lobby.rules;
    Error error;
    if (game_read_level(game, game->level_index, true, &error)) {
        game->news = game->reading.diagnostics;
        diagnostics_warn(&game->news, (Origin){0}, "Reloaded %s", status->level->info.name);
        if (playing) {
            game->reloads++;
            match_start(game->match, &rules);
        }
    }
}

void hot_reload_tick(Game *game)
{
    if (game->watches_files && ++game->ticks_watched % WATCH_TICKS == 0) {
        reload_if_saved(game);
    }
}
