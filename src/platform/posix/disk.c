#ifndef _XOPEN_SOURCE
/* NOLINTNEXTLINE(bugprone-reserved-identifier): asks for realpath(). */
#define _XOPEN_SOURCE 700
#endif

#include "platform/storage/disk.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ALL_PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO,
    MAX_LINKS_FOLLOWED = 8,
};

bool disk_make_folder(const char *folder)
{
    return mkdir(folder, ALL_PERMISSIONS) == 0;
}

Path disk_follow_links(const char *path)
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

void disk_copy_permissions(FILE *file, const char *original)
{
    struct stat status;
    if (stat(original, &status) == 0) {
        fchmod(fileno(file), status.st_mode & ALL_PERMISSIONS);
    }
}

bool disk_sync_file(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

void disk_sync_folder(const char *folder)
{
    const int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

char *disk_real_path(const char *path)
{
    return realpath(path, NULL);
}
