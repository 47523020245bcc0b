#include "formats/folder.h"

#include <errno.h>
#include <string.h>

#include "base/filesystem.h"
#include "base/letter_case.h"
#include "base/memory.h"
#include "base/scalar.h"

static const char *const OTHER_STARTS[] = {".", "#", "readme", "licence", "license", "copying"};
static const char *const OTHER_ENDINGS[] = {
    "~",         ".bak",        ".md",  ".png",           ".jpg",
    ".gif",      ".svg",        ".tsx", ".tsj",           ".tj",
    ".world",    ".tx",         ".zip", ".tiled-project", ".tiled-session",
    "thumbs.db", "desktop.ini",
};

bool is_folder(const char *path)
{
    return file_info(path).kind == FILE_FOLDER;
}

static bool could_be_a_zone(const char *name)
{
    for (int i = 0; i < COUNT_OF(OTHER_STARTS); i++) {
        if (starts_with_ignoring_case(name, OTHER_STARTS[i])) {
            return false;
        }
    }
    for (int i = 0; i < COUNT_OF(OTHER_ENDINGS); i++) {
        if (path_ends_with(name, OTHER_ENDINGS[i])) {
            return false;
        }
    }
    return true;
}

bool folder_list(FolderListing *listing, const char *folder, Error *error)
{
    const Origin origin = {folder, 0};
    *listing = (FolderListing){0};
    FileNames found;
    if (!file_names_in(&found, folder, could_be_a_zone)) {
        return FAIL_AT(error, origin, "%s", strerror(errno));
    }
    const bool within_limit = found.count <= MAX_FOLDER_ENTRIES;
    listing->paths = within_limit ? NEW_ARRAY(Path, found.count) : NULL;
    for (int i = 0; within_limit && i < found.count; i++) {
        listing->paths[listing->count++] = path_join(folder, found.names[i]);
    }
    file_names_free(&found);
    return within_limit ||
           FAIL_AT(error, origin, "the folder is past the limit of %d files", MAX_FOLDER_ENTRIES);
}
