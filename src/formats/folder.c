#include "formats/folder.h"

#include <errno.h>
#include <string.h>

#include "base/filesystem.h"
#include "base/letter_case.h"
#include "base/memory.h"
#include "base/scalar.h"

static const char *const OTHER_STARTS[] = {".",       "#",       "readme",  "licence",
                                           "license", "copying", "__MACOSX"};
static const char *const OTHER_ENDINGS[] = {
    "~",         ".bak",        ".md", ".png",   ".jpg", ".gif",           ".svg",
    ".tsx",      ".tsj",        ".tj", ".world", ".tx",  ".tiled-project", ".tiled-session",
    "thumbs.db", "desktop.ini",
};

static const char *const ARCHIVE_ENDINGS[] = {".zip",    ".7z",     ".rar",     ".tar",    ".tgz",
                                              ".tar.gz", ".tar.xz", ".tar.bz2", ".tar.zst"};

bool is_folder(const char *path)
{
    return file_info(path).kind == FILE_FOLDER;
}

bool is_archive(const char *path)
{
    for (int i = 0; i < COUNT_OF(ARCHIVE_ENDINGS); i++) {
        if (path_ends_with(path, ARCHIVE_ENDINGS[i])) {
            return !is_folder(path);
        }
    }
    return false;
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
    bool listed =
        found.count <= MAX_FOLDER_ENTRIES ||
        FAIL_AT(error, origin, "the folder is past the limit of %d files", MAX_FOLDER_ENTRIES);
    listing->paths = listed ? NEW_ARRAY(Path, found.count) : NULL;
    listing->roles = listed ? NEW_ARRAY(FileRole, found.count) : NULL;
    for (int i = 0; listed && i < found.count; i++) {
        const Path path = path_join(folder, found.names[i]);
        const FileRole role = file_role(path.text);
        listed =
            path.text[0] || FAIL_AT(error, origin, "the path of %s is too long", found.names[i]);
        listing->paths[i] = path;
        listing->roles[i] = role;
        listing->count += listed;
        listing->maps += role_is_map(role);
        listing->tile_maps += role == ROLE_TILE_MAP;
        listing->text_zones += role == ROLE_TEXT_ZONE;
    }
    file_names_free(&found);
    return listed;
}

void folder_listing_free(FolderListing *listing)
{
    free(listing->paths);
    free(listing->roles);
    *listing = (FolderListing){0};
}

bool folder_has_several_maps(const FolderListing *listing)
{
    return listing->maps > 2 || (listing->maps == 2 && listing->tile_maps != 1);
}
