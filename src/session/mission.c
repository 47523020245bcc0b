#include "session/mission.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "platform/storage/files.h"

/* The missions that shipped while times were kept by title. These rows never change. */
static const struct {
    const char *stem, *title;
} FIRST_MISSIONS[] = {
    {"raid-1-first-light", "First Light"}, {"raid-2-long-lift", "The Long Lift"},
    {"raid-3-cinder-run", "Cinder Run"},   {"raid-4-quiet-vault", "The Quiet Vault"},
    {"raid-5-iron-crown", "Iron Crown"},
};

Mission mission_shipped(const char *stem)
{
    Mission mission = {.key = path_join("game", stem)};
    for (int i = 0; i < COUNT_OF(FIRST_MISSIONS); i++) {
        if (strcmp(FIRST_MISSIONS[i].stem, stem) == 0) {
            snprintf(mission.old_title, sizeof mission.old_title, "%s", FIRST_MISSIONS[i].title);
        }
    }
    return mission;
}

static Mission shipped_mission(const LevelLibrary *library, int index)
{
    const Path stem = path_stem(library->catalogue.paths[index].text);
    return mission_shipped(stem.text);
}

static Mission other_mission(const Path *key, const char *title)
{
    Mission mission = {.key = *key};
    for (int i = 0; i < COUNT_OF(FIRST_MISSIONS); i++) {
        if (strcmp(FIRST_MISSIONS[i].title, title) == 0) {
            return mission;
        }
    }
    snprintf(mission.old_title, sizeof mission.old_title, "%s", title);
    return mission;
}

Mission mission_in_library(const LevelLibrary *library, int index, const char *title)
{
    const Path file = files_resolve(level_library_path(library, index));
    for (int shipped = 0; shipped < library->shipped_count; shipped++) {
        if (strcmp(files_resolve(library->catalogue.paths[shipped].text).text, file.text) == 0) {
            return shipped_mission(library, shipped);
        }
    }
    const Path own = files_resolve(library->own_folder.text);
    const size_t length = strlen(own.text);
    const bool is_own =
        length > 0 && strncmp(file.text, own.text, length) == 0 && file.text[length] == '/';
    const Path key = is_own ? path_join("zones", file.text + length + 1) : file;
    return other_mission(&key, title);
}

static Hash fingerprint(const Level *level)
{
    Hash hash = level->hash;
    for (const char *letter = level->info.name; *letter; letter++) {
        hash_int(&hash, (unsigned char)*letter);
    }
    return hash;
}

static bool is_shipped_as(LevelLibrary *library, int index, const Level *wanted)
{
    Level level;
    Reading reading = {0};
    const bool same = level_library_load(library, index, &level, &reading) &&
                      fingerprint(&level) == fingerprint(wanted);
    level_free(&level);
    reading_free(&reading);
    return same;
}

Mission mission_from_host(LevelLibrary *library, const Level *level)
{
    Diagnostics unheard = {0};
    for (int index = 0; index < library->shipped_count; index++) {
        if (level_library_offers(library, index, MODE_RAID, &unheard) &&
            is_shipped_as(library, index, level)) {
            return shipped_mission(library, index);
        }
    }
    Path key;
    snprintf(key.text, sizeof key.text, "lan/%016" PRIx64, fingerprint(level));
    return other_mission(&key, level->info.name);
}

const Mission *mission_of_game(MissionMemo *memo, LevelLibrary *library, const Game *game)
{
    const MatchStatus *status = game_status(game);
    Hash level = fingerprint(status->level);
    hash_int(&level, status->is_host ? game->level_index : NO_LEVEL);
    if (memo->level != level) {
        memo->level = level;
        memo->mission = status->is_host ? mission_in_library(library, game->level_index,
                                                             status->level->info.name)
                                        : mission_from_host(library, status->level);
    }
    return &memo->mission;
}
