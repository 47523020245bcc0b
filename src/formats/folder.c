#include "formats/folder.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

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
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int could_be_a_zone(const struct dirent *entry)
{
    for (int i = 0; i < COUNT_OF(OTHER_STARTS); i++) {
        if (strncasecmp(entry->d_name, OTHER_STARTS[i], strlen(OTHER_STARTS[i])) == 0) {
            return false;
        }
    }
    for (int i = 0; i < COUNT_OF(OTHER_ENDINGS); i++) {
        if (path_ends_with(entry->d_name, OTHER_ENDINGS[i])) {
            return false;
        }
    }
    return true;
}

bool folder_list(FolderListing *listing, const char *folder, Error *error)
{
    const Origin origin = {folder, 0};
    *listing = (FolderListing){0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, could_be_a_zone, alphasort);
    if (count < 0) {
        return FAIL_AT(error, origin, "%s", strerror(errno));
    }
    const bool within_limit = count <= MAX_FOLDER_ENTRIES;
    listing->paths = within_limit ? NEW_ARRAY(Path, count) : NULL;
    for (int i = 0; i < count; i++) {
        if (within_limit) {
            listing->paths[listing->count++] = path_join(folder, entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
    return within_limit ||
           FAIL_AT(error, origin, "the folder is past the limit of %d files", MAX_FOLDER_ENTRIES);
}
