#include "session/playlist.h"

#include <SDL.h>
#include <string.h>

#include "session/game_internal.h"

Playlist playlist_of(int level)
{
    return (Playlist){{level}, .count = 1};
}

bool playlist_moves_on(const Playlist *playlist)
{
    return playlist->any || playlist->count > 1;
}

int playlist_place(const Playlist *playlist, int level)
{
    for (int i = 0; i < playlist->count; i++) {
        if (playlist->levels[i] == level) {
            return i + 1;
        }
    }
    return 0;
}

bool playlist_toggle(Playlist *playlist, int level)
{
    const int place = playlist_place(playlist, level);
    if (place > 0) {
        memmove(&playlist->levels[place - 1], &playlist->levels[place],
                (size_t)(playlist->count-- - place) * sizeof level);
    } else if (playlist->count < MAX_PLAYLIST) {
        playlist->levels[playlist->count++] = level;
    } else {
        return false;
    }
    playlist->position = 0;
    return true;
}

static bool add_named(Playlist *playlist, LevelLibrary *library, const char *name, size_t length,
                      Error *error)
{
    for (; length > 0 && name[0] == ' '; length--) {
        name++;
    }
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    if (length == 0 || length >= PATH_SIZE) {
        return FAIL(error, "a list of zones needs a name or a path on each side of every comma");
    }
    if (playlist->count == MAX_PLAYLIST) {
        return FAIL(error, "a list of zones holds at most %d", MAX_PLAYLIST);
    }
    Path wanted = {0};
    memcpy(wanted.text, name, length);
    const int level = level_library_find(library, wanted.text, error);
    playlist->levels[playlist->count++] = level;
    return level != NO_LEVEL;
}

bool playlist_parse(Playlist *playlist, LevelLibrary *library, const char *text, Error *error)
{
    *playlist = playlist_of(level_library_find(library, text, error));
    if (playlist->levels[0] != NO_LEVEL || !strchr(text, ',')) {
        return playlist->levels[0] != NO_LEVEL;
    }
    playlist->count = 0;
    for (const char *name = text;; name++) {
        const size_t length = strcspn(name, ",");
        if (!add_named(playlist, library, name, length, error)) {
            return false;
        }
        name += length;
        if (*name == '\0') {
            return true;
        }
    }
}

Path playlist_text(const Playlist *playlist, const LevelLibrary *library)
{
    Path text = {0};
    for (int i = 0; i < playlist->count; i++) {
        const int level = playlist->levels[i];
        const char *path = level_library_path(library, level);
        const bool by_name = playlist->count > 1 && level >= 0 && level < library->shipped_count;
        const Path stem = path_stem(path);
        const char *name = by_name ? stem.text : path;
        const size_t used = strlen(text.text);
        if (used + strlen(name) + 1 < sizeof text.text) {
            SDL_strlcat(text.text, used > 0 ? "," : "", sizeof text.text);
            SDL_strlcat(text.text, name, sizeof text.text);
        }
    }
    return text;
}

static bool load_any(Game *game, Mode mode)
{
    const int count = game->library->catalogue.count;
    Rng rng = rng_seeded(fresh_seed());
    LevelSearch search = {.step = 1, mode, ANY_KIND, .in_rotation = true, .only_listed = true};
    /* Drawing again, rather than going on to the next that will do, gives each an equal chance. */
    for (int draw = 0; draw < 4 * count; draw++) {
        const int level = rng_below(&rng, count);
        search.after = level - 1;
        if (level != game->level_index &&
            level_library_next(game->library, search, &game->news) == level) {
            break;
        }
    }
    return count > 0 && game_load_next_level(game, search);
}

static bool load_listed(Game *game, Playlist *playlist, Mode mode)
{
    for (int tried = 0; tried < playlist->count; tried++) {
        const int position = (playlist->position + tried) % playlist->count;
        const int level = playlist->levels[position];
        Error error;
        const bool suits =
            playlist->vetted || level_library_offers(game->library, level, mode, &game->news);
        if (suits && game_load_level(game, level, &error)) {
            playlist->position = position;
            return true;
        }
        if (suits) {
            diagnostics_warn(&game->news, (Origin){0}, "%s", error.text);
        }
    }
    return false;
}

bool game_load_playlist(Game *game, Playlist playlist, Mode mode)
{
    const bool loaded = playlist.any ? load_any(game, mode) : load_listed(game, &playlist, mode);
    if (loaded) {
        game->playlist = playlist;
    }
    return loaded;
}

void game_advance_playlist(Game *game)
{
    Playlist next = game->playlist;
    next.position++;
    game_load_playlist(game, next, game_status(game)->lobby.rules.mode);
    game->arena_played = false;
}
