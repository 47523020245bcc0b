#ifndef _XOPEN_SOURCE
/* NOLINTNEXTLINE(bugprone-reserved-identifier): asks for realpath(). */
#define _XOPEN_SOURCE 700
#endif

#include "platform/storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/filesystem.h"

static const char DRAFT_ENDING[] = ".new";

enum {
    ALL_PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO,
    MAX_LINKS_FOLLOWED = 8,
};

static bool make_one_folder(const char *folder, Error *error)
{
    struct stat status;
    if (mkdir(folder, ALL_PERMISSIONS) == 0) {
        return true;
    }
    const int cause = errno;
    return (stat(folder, &status) == 0 && S_ISDIR(status.st_mode)) ||
           FAIL_AT(error, ((Origin){folder, 0}), "cannot make this folder: %s", strerror(cause));
}

bool files_make_folder(const char *folder, Error *error)
{
    Path path = path_from(folder);
    for (char *at = path.text; *at; at++) {
        if (*at == '/' && at != path.text) {
            *at = '\0';
            if (!make_one_folder(path.text, error)) {
                return false;
            }
            *at = '/';
        }
    }
    return make_one_folder(folder, error);
}

static Path follow_links(const char *path)
{
    Path file = path_from(path);
    for (int i = 0; i < MAX_LINKS_FOLLOWED; i++) {
        Path target = {""};
        if (readlink(file.text, target.text, sizeof target.text - 1) < 0) {
            break;
        }
        file = path_beside(file.text, target.text);
    }
    return file;
}

/* On failure errno says why. */
static bool write_draft(const char *draft, const char *original, const void *bytes, size_t size)
{
    FILE *file = fopen(draft, "wb");
    if (!file) {
        return false;
    }
    struct stat status;
    if (stat(original, &status) == 0) {
        fchmod(fileno(file), status.st_mode & ALL_PERMISSIONS);
    }
    if (fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0) {
        return fclose(file) == 0;
    }
    const int cause = errno;
    fclose(file);
    errno = cause;
    return false;
}

/* Makes a rename last through a power cut, on the file systems that can. */
static void sync_folder(const char *folder)
{
    const int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool files_write_atomically(const char *path, const void *bytes, size_t size, Error *error)
{
    const Path file = follow_links(path);
    if (!file.text[0]) {
        return FAIL(error, "cannot save: the file's name is empty or too long");
    }
    const Path folder = path_beside(file.text, ".");
    if (!files_make_folder(folder.text, error)) {
        return false;
    }
    /* Two copies of the game may save at once. */
    char draft[PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%s.%ld%s", file.text, (long)getpid(), DRAFT_ENDING);
    if (!write_draft(draft, file.text, bytes, size) || rename(draft, file.text) != 0) {
        const int cause = errno;
        unlink(draft);
        return FAIL_AT(error, ((Origin){path, 0}), "cannot save: %s", strerror(cause));
    }
    sync_folder(folder.text);
    return true;
}

Path files_folder_of(const char *path)
{
    return path[0] ? path_beside(follow_links(path).text, ".") : (Path){""};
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
    const long writer = strtol(digits, NULL, 10);
    return strcmp(digits + strspn(digits, "0123456789"), DRAFT_ENDING) == 0 && writer > 0 &&
           writer <= INT_MAX && kill((pid_t)writer, 0) != 0 && errno == ESRCH;
}

void files_clear_drafts(const char *path)
{
    const Path file = follow_links(path);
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
    char *real = realpath(path, NULL);
    const Path resolved = path_from(real ? real : path);
    free(real);
    return resolved;
}
