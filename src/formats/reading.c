#include "formats/reading.h"

#include <string.h>

#include "base/filesystem.h"
#include "base/memory.h"

void reading_add_path(Reading *reading, const char *path)
{
    RESERVE(reading->paths, reading->path_capacity, reading->path_count + 1);
    reading->paths[reading->path_count++] = source_from_bytes(path, path, strlen(path)).text;
}

bool reading_open(Reading *reading, Source *source, const char *path)
{
    reading_add_path(reading, path);
    return source_read(source, path, &reading->diagnostics.error);
}

Hash reading_stamp(const Reading *reading)
{
    Hash stamp = HASH_START;
    for (int i = 0; i < reading->path_count; i++) {
        hash_int(&stamp, (int64_t)file_info(reading->paths[i]).stamp);
    }
    return stamp;
}

void reading_free(Reading *reading)
{
    for (int i = 0; i < reading->path_count; i++) {
        free(reading->paths[i]);
    }
    free(reading->paths);
    *reading = (Reading){0};
}
