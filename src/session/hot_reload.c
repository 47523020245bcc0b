/* Reloads the level when its files are saved. */
#include <string.h>

#include "game/modes/modes.h"
#include "session/game_internal.h"

enum {
    WATCH_TICKS = 10
};

/* The match's rules, with everyone starting where they are, unless it is over. */
static Rules rules_to_resume(const Scene *scene)
{
    Rules rules = rules_afresh(&scene->rules);
    for (int seat = 0; seat < MAX_SEATS && scene->phase != PHASE_OVER; seat++) {
        const SceneSeat *player = &scene->seats[seat];
        if (player->status == STATUS_FLYING || player->status == STATUS_ON_FOOT) {
            rules.starts[seat] = (Start){true, player->status == STATUS_FLYING, player->position};
        }
    }
    return rules;
}

/* A save can take away what the mode needs. The level is then played in its usual one. */
static void keep_mode_playable(Game *game, Rules *rules)
{
    const Level *level = game_status(game)->level;
    const char *lack = level_lacks(level, rules->mode);
    if (lack) {
        const Rules old = *rules;
        game_set_mode(game, level_usual_mode(level));
        *rules = game_status(game)->lobby.rules;
        rules->tick_limit = old.tick_limit;
        memcpy(rules->starts, old.starts, sizeof rules->starts);
        diagnostics_warn(&game->news, (Origin){0}, "%s The mode is now %s.", lack,
                         mode_name(rules->mode));
    }
}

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
    Rules rules = playing ? rules_to_resume(status->scene) : status->lobby.rules;
    Error error;
    if (game_read_level(game, game->level_index, true, &error)) {
        game->news = game->reading.diagnostics;
        diagnostics_warn(&game->news, (Origin){0}, "Reloaded %s", status->level->info.name);
        keep_mode_playable(game, &rules);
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
