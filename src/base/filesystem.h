/* Files and folders, by calls that differ between systems. Where one fails, errno says why. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/hash.h"

typedef enum {
    FILE_MISSING, /* or out of reach */
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_SPECIAL, /* such as a pipe or a device */
} FileKind;

typedef struct {
    FileKind kind;
    int64_t modified; /* in seconds since 1970 */
    Hash stamp;       /* changes whenever the file is saved or replaced */
} FileInfo;

typedef struct {
    char **names;
    int count;
} FileNames;

/* Follows symbolic links. All zero for a missing file. */
FileInfo file_info(const char *path);

bool file_exists(const char *path);

/* For reading bytes; NULL on failure. */
FILE *file_open(const char *path);

/* Replaces any file at `to`. */
bool file_rename(const char *from, const char *to);

bool file_remove(const char *path);

/* Moves to that many bytes from the start. */
bool file_seek(FILE *stream, int64_t offset);

/* Moves to the end, and returns the size in bytes, or -1. */
int64_t file_seek_end(FILE *stream);

/* The names in a folder that are `wanted`, in the order of their bytes. On failure there are none.
 */
bool file_names_in(FileNames *list, const char *folder, bool (*wanted)(const char *name));

void file_names_free(FileNames *list);
