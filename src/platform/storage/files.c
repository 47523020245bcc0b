#include "platform/storage/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/filesystem.h"
#include "platform/process.h"
#include "platform/storage/disk.h"

static const char DRAFT_ENDING[] = ".new";

static bool make_one_folder(const char *folder, Error *error)
{
    if (disk_make_folder(folder)) {
        return true;
    }
    const int cause = errno;
    return file_info(folder).kind == FILE_FOLDER ||
           FAIL_AT(error, ((Origin){folder, 0}), "cannot make this folder: %s", strerror(cause));
}

/* It starts from the deepest part that exists, since a drive or a share cannot be made. */
bool files_make_folder(const char *folder, Error *error)
{
    Path path = path_from(folder);
    const size_t length = strlen(path.text);
    for (char *slash;
         !file_exists(path.text) && (slash = strrchr(path.text, '/')) && slash != path.text;) {
        *slash = '\0';
    }
    bool made = make_one_folder(path.text, error);
    for (size_t end = strlen(path.text); made && end < length; end = strlen(path.text)) {
        path.text[end] = '/';
        made = make_one_folder(path.text, error);
    }
    return made;
}

/* On failure errno says why. */
static bool write_draft(const char *draft, const char *original, const void *bytes, size_t size)
{
    FILE *file = fopen(draft, "wb");
    if (!file) {
        return false;
    }
    disk_copy_permissions(file, original);
    if (fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && disk_sync_file(file)) {
        return fclose(file) == 0;
    }
    const int cause = errno;
    fclose(file);
    errno = cause;
    return false;
}

bool files_write_atomically(const char *path, const void *bytes, size_t size, Error *error)
{
    const Path file = disk_follow_links(path);
    if (!file.text[0]) {
        return FAIL(error, "cannot save: the file's name is empty or too long");
    }
    const Path folder = path_beside(file.text, ".");
    if (!files_make_folder(folder.text, error)) {
        return false;
    }
    /* Two copies of the game may save at once. */
    char draft[PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%s.%" PRIu64 "%s", file.text, process_id(), DRAFT_ENDING);
    if (!write_draft(draft, file.text, bytes, size) || !file_rename(draft, file.text)) {
        const int cause = errno;
        file_remove(draft);
        return FAIL_AT(error, ((Origin){path, 0}), "cannot save: %s", strerror(cause));
    }
    disk_sync_folder(folder.text);
    return true;
}

Path files_folder_of(const char *path)
{
    return path[0] ? path_beside(disk_follow_links(path).text, ".") : (Path){""};
}

static bool may_be_draft(const char *name)
{
    return path_ends_with(name, DRAFT_ENDING);
}

static bool is_abandoned_draft(const char *name, const char *original)
{
    const size_t length = strlen(original);
    if (strncmp(name, original, length) != 0 || name[length] != '.') {
        return false;
    }
    const char *digits = name + length + 1;
    return strcmp(digits + strspn(digits, "0123456789"), DRAFT_ENDING) == 0 &&
           process_is_gone(strtoull(digits, NULL, 10));
}

void files_clear_drafts(const char *path)
{
    const Path file = disk_follow_links(path);
    const Path folder = files_folder_of(path);
    const char *slash = strrchr(file.text, '/');
    FileNames found;
    file_names_in(&found, folder.text, may_be_draft);
    for (int i = 0; i < found.count; i++) {
        if (is_abandoned_draft(found.names[i], slash ? slash + 1 : file.text)) {
            file_remove(path_join(folder.text, found.names[i]).text);
        }
    }
    file_names_free(&found);
}

Path files_resolve(const char *path)
{
    char *real = disk_real_path(path);
    const Path resolved = path_from(real ? real : path);
    free(real);
    return resolved;
}
