#include "formats/zone_file.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "formats/folder.h"
#include "formats/text_zone.h"
#include "formats/tmx/tmx.h"
#include "nav/auto_place.h"

bool zone_file_parse(Draft *draft, Source *source, Reading *reading)
{
    return source_decode(source, &reading->diagnostics.error) &&
           (tmx_recognises(source) ? tmx_read(draft, source, reading)
                                   : text_zone_read(draft, source, &reading->diagnostics));
}

static bool read_file(Draft *draft, const char *path, Reading *reading)
{
    Source source;
    const bool read =
        reading_open(reading, &source, path) && zone_file_parse(draft, &source, reading);
    source_free(&source);
    return read;
}

static bool read_folder(Draft *draft, const char *path, Reading *reading)
{
    FolderListing listing;
    reading_add_path(reading, path);
    bool read = folder_list(&listing, path, &reading->diagnostics.error);
    for (int i = 0; read && i < listing.count; i++) {
        const char *file = listing.paths[i].text;
        read = is_folder(file) || read_file(draft, file, reading);
    }
    free(listing.paths);
    return read;
}

/* A map with no room in it most often has the wrong layer taken for its walls. */
static bool build(Level *level, const Draft *draft, const char *path, Reading *reading)
{
    if (level_build_playable(level, draft, path, &reading->diagnostics)) {
        return true;
    }
    const Error cause = reading->diagnostics.error;
    return reading->solid_rule[0] &&
           FAIL(&reading->diagnostics.error, "%s (solid by %s)", cause.text, reading->solid_rule);
}

bool zone_file_load(Level *level, const char *path, Reading *reading)
{
    Draft draft = {0};
    *level = (Level){0};
    bool loaded =
        is_folder(path) ? read_folder(&draft, path, reading) : read_file(&draft, path, reading);
    if (!draft.info.name[0]) {
        const Path stem = path_stem(path);
        utf8_copy_printable(draft.info.name, sizeof draft.info.name, stem.text);
    }
    loaded = loaded && build(level, &draft, path, reading);
    draft_free(&draft);
    return loaded;
}
