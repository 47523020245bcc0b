#include "base/filesystem.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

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
    hash_int(&info.stamp, (int64_t)status.st_ino);
    hash_int(&info.stamp, status.st_size);
    hash_int(&info.stamp, status.st_mtim.tv_sec);
    hash_int(&info.stamp, status.st_mtim.tv_nsec);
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

bool file_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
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

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool file_names_in(FileNames *list, const char *folder, bool (*wanted)(const char *name))
{
    *list = (FileNames){0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, by_bytes);
    if (count < 0) {
        return false;
    }
    list->names = NEW_ARRAY(char *, count);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (wanted(name)) {
            const size_t size = strlen(name) + 1;
            list->names[list->count++] = memcpy(NEW_ARRAY(char, size), name, size);
        }
        free(entries[i]);
    }
    free(entries);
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
