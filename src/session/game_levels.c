/* Choosing and loading the host's level. */
#include "game/modes/modes.h"
#include "session/game_internal.h"

static const char USUAL_LEVEL[] = "maw";
static const char FIRST_LEVEL[] = "wreck";

bool game_read_level(Game *game, int index, bool keep_failure, Error *error)
{
    Level level;
    Reading reading = {0};
    if (level_is_random(index)) {
        game->library->arena_seed = game->arena_seed++;
    }
    const bool loaded = level_library_load(game->library, index, &level, &reading);
    *error = reading.diagnostics.error;
    if (!loaded && !keep_failure) {
        reading_free(&reading);
        return false;
    }
    reading_free(&game->reading);
    game->reading = reading;
    game->loaded_stamp = reading_stamp(&reading);
    game->level_index = index;
    game->level_broken = !loaded;
    game->level_dealt = false;
    game->arena_played = false;
    if (loaded) {
        match_set_level(game->match, &level);
    }
    return loaded;
}

bool game_load_level(Game *game, int index, Error *error)
{
    const bool loaded = game_read_level(game, index, false, error);
    if (loaded) {
        game->playlist = (Playlist){0};
    }
    return loaded;
}

bool game_keeps_to_random(const Game *game)
{
    return playlist_moves_on(&game->playlist) ||
           (level_is_random(game->level_index) && !game->level_dealt);
}

void game_renew_arena(Game *game)
{
    if (game->arena_played && playlist_moves_on(&game->playlist)) {
        game_advance_playlist(game);
    }
    if (!level_is_random(game->level_index) || !game->arena_played) {
        return;
    }
    const bool dealt = game->level_dealt;
    Error error;
    if (!game_load_level(game, game->level_index, &error)) {
        diagnostics_warn(&game->news, (Origin){0}, "%s", error.text);
    }
    game->level_dealt = dealt;
    game->arena_played = false;
}

bool game_level_offers(Game *game, Mode mode)
{
    if (game->level_broken) {
        return level_offers(game_status(game)->level, mode);
    }
    return level_library_offers(game->library, game->level_index, mode, &game->news);
}

bool game_load_next_level(Game *game, LevelSearch search)
{
    Error error;
    for (int index; (index = level_library_next(game->library, search, &game->news)) != NO_LEVEL;) {
        if (game_load_level(game, index, &error)) {
            return true;
        }
        diagnostics_warn(&game->news, (Origin){0}, "%s", error.text);
    }
    return false;
}

bool game_turn_level(Game *game, Mode mode, int step)
{
    return game_load_next_level(game,
                                (LevelSearch){game->level_index, step, mode, .kind = ANY_KIND});
}

bool game_rotate_level(Game *game, Mode mode)
{
    if (game_keeps_to_random(game)) {
        return true;
    }
    const bool loaded = game_load_next_level(
        game, (LevelSearch){game->level_index, 1, mode, ANY_KIND, .in_rotation = true});
    game->level_dealt = loaded;
    return loaded;
}

/* The level of that name if it offers the mode, or else the first that does. */
static bool load_preferred(Game *game, const char *name, Mode mode, Error *error)
{
    const int usual = catalogue_find(&game->library->catalogue, name);
    const bool suits =
        usual != NO_LEVEL && level_library_offers(game->library, usual, mode, &game->news);
    return game_load_next_level(game, (LevelSearch){suits ? usual - 1 : NO_LEVEL, 1, mode,
                                                    .kind = ANY_KIND, .only_listed = true}) ||
           FAIL(error, "data/zones has no zone to play %s in", mode_name(mode));
}

bool game_load_usual_level(Game *game, Mode mode, Error *error)
{
    return load_preferred(game, USUAL_LEVEL, mode, error);
}

bool game_load_first_level(Game *game, Mode mode, Error *error)
{
    return load_preferred(game, FIRST_LEVEL, mode, error);
}
