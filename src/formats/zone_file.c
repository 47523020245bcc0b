#include "formats/zone_file.h"

#include <stdlib.h>

#include "base/letter_case.h"
#include "base/utf8.h"
#include "formats/folder.h"
#include "formats/text_zone.h"
#include "formats/tmx/tmx.h"
#include "nav/auto_place.h"

/* Of all the zone files in a folder. */
enum {
    MAX_FOLDER_SIZE = MAX_FILE_SIZE + MAX_FILE_SIZE / 2
};

bool zone_file_parse(Draft *draft, Source *source, Reading *reading)
{
    return source_decode(source, &reading->diagnostics.error) &&
           (tmx_recognises(source) ? tmx_read(draft, source, reading)
                                   : text_zone_read(draft, source, &reading->diagnostics));
}

/* `room` is how many bytes may yet be read. */
static bool read_file(Draft *draft, const char *path, size_t *room, Reading *reading)
{
    const Origin origin = {path, 0};
    Error *error = &reading->diagnostics.error;
    if (is_archive(path)) {
        return FAIL_AT(error, origin, "this is an archive; unpack it, and its zones can be played");
    }
    Source source;
    bool read = reading_open(reading, &source, path) &&
                (source.size <= *room ||
                 FAIL_AT(error, origin, "the folder's files together are past the limit of %d MB",
                         MAX_FOLDER_SIZE >> 20));
    *room -= read ? source.size : 0;
    read = read && zone_file_parse(draft, &source, reading);
    source_free(&source);
    return read;
}

/* What does not look like zone data may still read as it, such as a lone "name Fort". */
static bool is_passed_over(const char *path, FileRole role, size_t *room, Reading *reading)
{
    if (role != ROLE_PROSE && role != ROLE_DOUBTFUL) {
        return role == ROLE_OTHER;
    }
    Draft draft = {0};
    Reading trial = {0};
    const bool reads = read_file(&draft, path, room, &trial);
    if (!reads && role == ROLE_DOUBTFUL) {
        reading_add_path(reading, path);
        diagnostics_warn(&reading->diagnostics, (Origin){0}, "%s; the file is passed over",
                         trial.diagnostics.error.text);
    }
    draft_free(&draft);
    reading_free(&trial);
    return !reads;
}

static bool read_folder(Draft *draft, const char *path, size_t *room, Reading *reading)
{
    const Origin origin = {path, 0};
    FolderListing listing;
    size_t trial_room = MAX_FILE_SIZE / 4;
    reading_add_path(reading, path);
    bool read = folder_list(&listing, path, &reading->diagnostics.error);
    if (read && folder_has_several_maps(&listing)) {
        read = FAIL_AT(&reading->diagnostics.error, origin,
                       "the folder has %d maps, so it is a pack and not one zone", listing.maps);
    } else if (listing.maps > 1) {
        diagnostics_warn(&reading->diagnostics, origin,
                         "its two maps are combined; for two zones, give each a folder");
    }
    for (int i = 0; read && i < listing.count; i++) {
        const char *file = listing.paths[i].text;
        read = is_folder(file) || is_archive(file) ||
               (listing.maps > 0 && is_passed_over(file, listing.roles[i], &trial_room, reading)) ||
               read_file(draft, file, room, reading);
    }
    folder_listing_free(&listing);
    return read;
}

/* The lines of a folder's zone could be in any of its files. */
static void warn_of_missing_targets(const Draft *draft, const char *path, Diagnostics *diagnostics)
{
    const NameIndex names =
        name_index_of(draft->placements, draft->placement_count, ATTRIBUTE_NAME, ATTRIBUTE_NAME);
    const bool has_lines = !is_folder(path);
    for (int i = 0; i < draft->placement_count; i++) {
        const Placement *source = &draft->placements[i];
        for (Attribute list = ATTRIBUTE_TARGET; list <= ATTRIBUTE_ALARM; list++) {
            LinkName name;
            for (const char *rest = source->attributes.lists[list]; names_next(&rest, &name);) {
                if (name_index_find(&names, &name) < 0) {
                    diagnostics_warn(diagnostics, (Origin){path, has_lines ? draft->lines[i] : 0},
                                     "the %s \"%s\" of %s at %.0f, %.0f is missing: nothing that "
                                     "can be fired has that name",
                                     attribute_name((int)list), name.text, placement_name(source),
                                     (double)source->position.x, (double)source->position.y);
                }
            }
        }
    }
    free(names.items);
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

static bool read_draft(Draft *draft, const char *path, Reading *reading)
{
    size_t room = MAX_FOLDER_SIZE;
    const bool loaded = is_folder(path) ? read_folder(draft, path, &room, reading)
                                        : read_file(draft, path, &room, reading);
    if (!draft->info.name[0]) {
        const Path stem = path_stem(path);
        utf8_copy_printable(draft->info.name, sizeof draft->info.name, stem.text);
    }
    return loaded;
}

bool zone_file_has_title(const char *path, const char *title)
{
    Draft draft = {0};
    Reading reading = {0};
    const bool same =
        read_draft(&draft, path, &reading) && equal_ignoring_case(draft.info.name, title);
    draft_free(&draft);
    reading_free(&reading);
    return same;
}

bool zone_file_load(Level *level, const char *path, Reading *reading)
{
    Draft draft = {0};
    *level = (Level){0};
    bool loaded = read_draft(&draft, path, reading);
    draft_apply_rock(&draft);
    if (loaded) {
        warn_of_missing_targets(&draft, path, &reading->diagnostics);
    }
    loaded = loaded && build(level, &draft, path, reading);
    draft_free(&draft);
    return loaded;
}
