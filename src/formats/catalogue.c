#include "formats/catalogue.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/memory.h"
#include "formats/folder.h"

bool catalogue_add_folder(Catalogue *catalogue, const char *folder, Error *error)
{
    FolderListing listing = {0};
    const bool listed = !is_folder(folder) || folder_list(&listing, folder, error);
    for (int i = 0; i < listing.count; i++) {
        catalogue_add(catalogue, listing.paths[i].text);
    }
    free(listing.paths);
    return listed;
}

int catalogue_add(Catalogue *catalogue, const char *path)
{
    for (int i = 0; i < catalogue->count; i++) {
        if (strcmp(catalogue->paths[i].text, path) == 0) {
            return i;
        }
    }
    RESERVE(catalogue->paths, catalogue->capacity, catalogue->count + 1);
    catalogue->paths[catalogue->count] = path_from(path);
    return catalogue->count++;
}

static bool has_file_name(const char *path, const char *name)
{
    const Path stem = path_stem(path);
    const Path last_part = path_join("/", name);
    return equal_ignoring_case(stem.text, name) ||
           (name[0] && path_ends_with(path, last_part.text));
}

static bool has_title(const char *path, const char *name)
{
    Level level;
    Reading reading = {0};
    const bool same =
        zone_file_load(&level, path, &reading) && equal_ignoring_case(level.info.name, name);
    level_free(&level);
    reading_free(&reading);
    return same;
}

int catalogue_find(const Catalogue *catalogue, const char *name)
{
    bool (*const tests[])(const char *, const char *) = {has_file_name, has_title};
    for (int test = 0; test < COUNT_OF(tests); test++) {
        for (int i = 0; i < catalogue->count; i++) {
            if (tests[test](catalogue->paths[i].text, name)) {
                return i;
            }
        }
    }
    return -1;
}

void catalogue_free(Catalogue *catalogue)
{
    free(catalogue->paths);
    *catalogue = (Catalogue){0};
}
