#include "session/save_zone.h"

#include <stdio.h>

#include "base/filesystem.h"
#include "formats/tmx_writer.h"
#include "formats/zone_file.h"
#include "platform/storage/files.h"
#include "platform/storage/folders.h"

enum {
    STEM_SIZE = 40,
    MOST_NAMESAKES = 99,
};

/* A text zone can say a few things that a map cannot, which docs/zones.md lists. */
static void compare_with_saved(const Level *level, const char *path, Diagnostics *diagnostics)
{
    Level saved;
    Reading reading = {0};
    if (!zone_file_load(&saved, path, &reading)) {
        diagnostics_warn(diagnostics, (Origin){0}, "the saved map cannot be played: %s",
                         reading.diagnostics.error.text);
    } else if (saved.hash != level->hash) {
        diagnostics_warn(diagnostics, (Origin){path, 0},
                         "this is not quite the same zone: a map rounds positions to 1/256, and "
                         "ends at its tiles");
    }
    level_free(&saved);
    reading_free(&reading);
}

bool save_zone(const Level *level, const char *path, Diagnostics *diagnostics)
{
    const Path asset = folders_asset("data/template/tiles.png");
    const Path image = files_resolve(asset.text);
    Bytes xml = {0};
    const bool saved =
        (tmx_write(&xml, level, image.text) ||
         FAIL_AT(&diagnostics->error, ((Origin){path, 0}), "the zone cannot be written as XML")) &&
        files_write_atomically(path, xml.data, (size_t)xml.size, &diagnostics->error);
    bytes_free(&xml);
    if (saved) {
        compare_with_saved(level, path, diagnostics);
    }
    return saved;
}

/* The title is a peer's text. The prefix keeps clear of the names that Windows reserves. */
static void make_stem(char stem[STEM_SIZE], const char *title)
{
    int length = snprintf(stem, STEM_SIZE, "lan-");
    for (const char *at = title; *at && length < STEM_SIZE - 1; at++) {
        const char letter = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            stem[length++] = letter;
        } else if (stem[length - 1] != '-') {
            stem[length++] = '-';
        }
    }
    stem[length - (stem[length - 1] == '-')] = '\0';
}

static bool holds_level(const char *path, const Level *level)
{
    Level stored;
    Reading reading = {0};
    const bool same = zone_file_load(&stored, path, &reading) && stored.hash == level->hash;
    level_free(&stored);
    reading_free(&reading);
    return same;
}

bool keep_level(LevelLibrary *library, const Level *level, Path *path, Diagnostics *diagnostics)
{
    char stem[STEM_SIZE];
    make_stem(stem, level->info.name);
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        char name[2 * STEM_SIZE];
        snprintf(name, sizeof name, number == 1 ? "%s.tmx" : "%s-%d.tmx", stem, number);
        *path = path_join(library->own_folder.text, name);
        if (!file_exists(path->text)) {
            return save_zone(level, path->text, diagnostics);
        }
        if (holds_level(path->text, level)) {
            return true;
        }
    }
    return FAIL(&diagnostics->error, "your zones folder has too many zones called %s", stem);
}
