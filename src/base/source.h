/* A file, read whole. */
#pragma once

#include <stddef.h>

#include "base/error.h"

enum {
    MAX_FILE_SIZE = 16 * 1024 * 1024
};

typedef struct {
    const char *path; /* borrowed */
    char *text;       /* `size` bytes, then a terminator */
    size_t size;
} Source;

/* Takes only regular files, since a pipe or a device may never end. On failure there is nothing to
 * free. */
bool source_read(Source *source, const char *path, Error *error);

/* Copies bytes that are already in memory. */
Source source_from_bytes(const char *path, const void *bytes, size_t size);

/* Leaves UTF-8 with no byte-order mark, converting from UTF-16 where a mark says so. Refuses what
 * is not text. */
bool source_decode(Source *source, Error *error);

/* The first byte that is not white space, or the terminator. */
char source_first_letter(const Source *source);

/* The line, from 1, that a byte of the text is on. */
int source_line_at(const Source *source, size_t offset);

void source_free(Source *source);
