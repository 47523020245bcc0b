#include "platform/storage/disk.h"

#include <direct.h>
#include <io.h>
#include <stdlib.h>

#include "base/filesystem.h"

bool disk_make_folder(const char *folder)
{
    return _mkdir(folder) == 0;
}

/* Few may make a symbolic link here, so one is replaced like any file. */
Path disk_follow_links(const char *path)
{
    return path_from(path);
}

/* A new file has its folder's. */
void disk_copy_permissions(FILE *file, const char *original)
{
    (void)file, (void)original;
}

bool disk_sync_file(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

/* file_rename() has already written through. */
void disk_sync_folder(const char *folder)
{
    (void)folder;
}

char *disk_real_path(const char *path)
{
    return file_exists(path) ? _fullpath(NULL, path, 0) : NULL;
}
