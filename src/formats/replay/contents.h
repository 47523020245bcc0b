/* Where each chunk of a replay file is. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/path.h"
#include "formats/replay/chunks.h"

typedef struct {
    ChunkHead head;
    int64_t offset;  /* of the head */
    int first_frame; /* the frames before it */
    int level;       /* the last CHUNK_LEVEL up to here, or 0 */
} Chunk;

typedef struct {
    FILE *stream;
    Path name;
    int version;   /* of the format */
    Chunk *chunks; /* the first is CHUNK_START, and a level comes before any scenes */
    int count, capacity;
    int frames; /* at least 1 */
    bool cut_short;
    Bytes packed;
} Contents;

/* Walks the heads, and with `thorough` checks the bodies' checksums too. It takes over the stream.
 * Close the contents whether or not it succeeds. */
bool contents_open(Contents *contents, FILE *stream, const char *name, bool thorough, Error *error);
void contents_close(Contents *contents);

/* The chunk that holds a frame, which must exist. */
int contents_find(const Contents *contents, int frame);

/* Replaces what `body` holds. */
bool contents_load(Contents *contents, int chunk, Bytes *body, Error *error);

/* Sets the error for a chunk whose body is not valid, and returns false. */
bool contents_reject(const Contents *contents, int chunk, const char *cause, Error *error);
