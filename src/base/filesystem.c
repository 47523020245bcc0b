#include "base/filesystem.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

#ifdef _WIN32
#include <windows.h>

#define fseeko fseeko64
#define ftello ftello64

/* Windows' stat() knows only whole seconds, and no file's identity. */
static void add_fine_time(Hash *stamp, const char *path, const struct stat *status)
{
    WIN32_FILE_ATTRIBUTE_DATA data = {0};
    GetFileAttributesExA(path, GetFileExInfoStandard, &data);
    hash_int(stamp, status->st_ctime);
    hash_int(stamp, data.ftLastWriteTime.dwLowDateTime);
}

/* Its rename() replaces nothing. */
bool file_rename(const char *from, const char *to)
{
    const bool moved = MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    errno = moved ? 0 : file_exists(from) ? EACCES : ENOENT;
    return moved;
}
#else
#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static void add_fine_time(Hash *stamp, const char *path, const struct stat *status)
{
    (void)path;
    hash_int(stamp, (int64_t)status->st_ino);
    hash_int(stamp, status->st_mtim.tv_nsec);
}

bool file_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}
#endif

FileInfo file_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){.kind = FILE_MISSING};
    }
    FileInfo info = {FILE_SPECIAL, status.st_mtime, HASH_START};
    if (S_ISREG(status.st_mode)) {
        info.kind = FILE_REGULAR;
    } else if (S_ISDIR(status.st_mode)) {
        info.kind = FILE_FOLDER;
    }
    hash_int(&info.stamp, status.st_size);
    hash_int(&info.stamp, status.st_mtime);
    add_fine_time(&info.stamp, path, &status);
    return info;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

FILE *file_open(const char *path)
{
    return fopen(path, "rb");
}

bool file_remove(const char *path)
{
    return unlink(path) == 0;
}

bool file_seek(FILE *stream, int64_t offset)
{
    return fseeko(stream, offset, SEEK_SET) == 0;
}

int64_t file_seek_end(FILE *stream)
{
    return fseeko(stream, 0, SEEK_END) == 0 ? ftello(stream) : -1;
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool file_names_in(FileNames *list, const char *folder, bool (*wanted)(const char *name))
{
    *list = (FileNames){0};
    DIR *stream = opendir(folder);
    if (!stream) {
        return false;
    }
    int capacity = 0;
    RESERVE(list->names, capacity, 1);
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (wanted(entry->d_name)) {
            const size_t size = strlen(entry->d_name) + 1;
            RESERVE(list->names, capacity, list->count + 1);
            list->names[list->count++] = memcpy(NEW_ARRAY(char, size), entry->d_name, size);
        }
    }
    closedir(stream);
    qsort(list->names, (size_t)list->count, sizeof *list->names, by_bytes);
    return true;
}

void file_names_free(FileNames *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (FileNames){0};
}
