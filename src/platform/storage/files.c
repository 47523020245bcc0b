#include "platform/storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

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
    snprintf(draft, sizeof draft, "%s.%ld.new", file.text, (long)getpid());
    if (!write_draft(draft, file.text, bytes, size) || rename(draft, file.text) != 0) {
        const int cause = errno;
        unlink(draft);
        return FAIL_AT(error, ((Origin){path, 0}), "cannot save: %s", strerror(cause));
    }
    sync_folder(folder.text);
    return true;
}
