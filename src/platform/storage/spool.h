/* Writes a file on a thread of its own, so that a slow disk holds up nobody. After a failure it
 * writes no more, and the file keeps what came before. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Spool Spool;

typedef struct {
    /* Appends to `output` what the file is to hold for a piece. It runs on the thread. */
    bool (*pack)(const Bytes *piece, Bytes *output);
    int capacity; /* the bytes that may be waiting; an empty queue takes a piece of any size */
    bool waits;   /* for room in a full queue, which otherwise is a failure */
} SpoolOptions;

/* Never NULL. The file, and its folder if need be, is made when the first piece is written. */
Spool *spool_open(const char *path, SpoolOptions options);

/* Takes over `piece`. */
void spool_add(Spool *spool, Bytes piece);

/* Says that no more pieces will come, without waiting. */
void spool_finish(Spool *spool);

/* Whether the thread has ended, so that spool_close() would not wait. */
bool spool_is_done(Spool *spool);

/* If so, `cause` says why: "No space left on device". */
bool spool_has_failed(Spool *spool, Error *cause);

/* Finishes, waits for the thread and frees the spool. False, with the cause, if it failed. */
bool spool_close(Spool *spool, Error *cause);
