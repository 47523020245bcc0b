#include "platform/storage/spool.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "platform/process.h"
#include "platform/storage/files.h"
#include "platform/storage/locks.h"

typedef struct Parcel {
    Bytes piece;
    struct Parcel *next;
} Parcel;

struct Spool {
    Path path;
    SpoolOptions options;
    SDL_Thread *thread;
    FILE *file; /* the thread's */

    SDL_mutex *lock; /* guards the rest, and is never held during I/O */
    SDL_cond *changed;
    Parcel *first, *last;
    int waiting; /* bytes, counting those being written */
    bool finished, done, failed;
    Error cause;
};

/* With the lock held. The first cause is the one kept. */
static void fail(Spool *spool, const char *cause)
{
    if (!spool->failed) {
        spool->failed = true;
        error_set(&spool->cause, (Origin){0}, "%s", cause);
    }
}

static bool open_file(Spool *spool, Error *cause)
{
    spool->file = locks_create_file(spool->path.text);
    if (!spool->file && errno == ENOENT) {
        if (!files_make_folder(path_beside(spool->path.text, ".").text, cause)) {
            return false;
        }
        spool->file = locks_create_file(spool->path.text);
    }
    return spool->file || FAIL(cause, "%s", strerror(errno));
}

/* Each piece is flushed, so that it outlives a crash of the game. */
static bool write_piece(Spool *spool, const Bytes *piece, Error *cause)
{
    Bytes output = {0};
    bool written = (spool->options.pack(piece, &output) || FAIL(cause, "it cannot be packed")) &&
                   (spool->file || open_file(spool, cause));
    if (written &&
        (fwrite(output.data, 1, (size_t)output.size, spool->file) != (size_t)output.size ||
         fflush(spool->file) != 0)) {
        written = FAIL(cause, "%s", strerror(errno));
    }
    bytes_free(&output);
    return written;
}

/* Waits for one. NULL when there will be no more. */
static Parcel *take_parcel(Spool *spool)
{
    SDL_LockMutex(spool->lock);
    while (!spool->first && !spool->finished && !spool->failed) {
        SDL_CondWait(spool->changed, spool->lock);
    }
    Parcel *parcel = spool->first;
    spool->first = parcel ? parcel->next : NULL;
    SDL_UnlockMutex(spool->lock);
    return parcel;
}

static int run(void *context)
{
    Spool *spool = context;
    Error cause;
    bool healthy = true;
    process_survive_failed_writes();
    for (Parcel *parcel = take_parcel(spool); parcel; parcel = take_parcel(spool)) {
        healthy = healthy && write_piece(spool, &parcel->piece, &cause);
        SDL_LockMutex(spool->lock);
        spool->waiting -= parcel->piece.size;
        if (!healthy) {
            fail(spool, cause.text);
        }
        SDL_CondBroadcast(spool->changed);
        SDL_UnlockMutex(spool->lock);
        bytes_free(&parcel->piece);
        free(parcel);
    }
    const int problem = spool->file && fclose(spool->file) != 0 ? errno : 0;
    SDL_LockMutex(spool->lock);
    if (problem != 0) {
        fail(spool, strerror(problem));
    }
    spool->done = true;
    SDL_UnlockMutex(spool->lock);
    return 0;
}

Spool *spool_open(const char *path, SpoolOptions options)
{
    Spool *spool = NEW_ARRAY(Spool, 1);
    *spool =
        (Spool){path_from(path), options, .lock = SDL_CreateMutex(), .changed = SDL_CreateCond()};
    SDL_Thread *thread =
        spool->lock && spool->changed ? SDL_CreateThread(run, "spool", spool) : NULL;
    spool->thread = thread;
    if (!thread) {
        fail(spool, SDL_GetError());
        spool->done = true;
    }
    return spool;
}

static bool has_room(const Spool *spool, int size)
{
    return spool->waiting == 0 || size <= spool->options.capacity - spool->waiting;
}

void spool_add(Spool *spool, Bytes piece)
{
    SDL_LockMutex(spool->lock);
    while (spool->options.waits && !spool->failed && !has_room(spool, piece.size)) {
        SDL_CondWait(spool->changed, spool->lock);
    }
    if (!has_room(spool, piece.size)) {
        fail(spool, "the disk is too slow");
    }
    if (spool->failed || spool->finished) {
        bytes_free(&piece);
    } else {
        Parcel *parcel = NEW_ARRAY(Parcel, 1);
        parcel->piece = piece;
        *(spool->first ? &spool->last->next : &spool->first) = parcel;
        spool->last = parcel;
        spool->waiting += piece.size;
    }
    SDL_CondBroadcast(spool->changed);
    SDL_UnlockMutex(spool->lock);
}

void spool_finish(Spool *spool)
{
    SDL_LockMutex(spool->lock);
    spool->finished = true;
    SDL_CondBroadcast(spool->changed);
    SDL_UnlockMutex(spool->lock);
}

bool spool_is_done(Spool *spool)
{
    SDL_LockMutex(spool->lock);
    const bool done = spool->done;
    SDL_UnlockMutex(spool->lock);
    return done;
}

bool spool_has_failed(Spool *spool, Error *cause)
{
    SDL_LockMutex(spool->lock);
    const bool failed = spool->failed;
    if (failed) {
        *cause = spool->cause;
    }
    SDL_UnlockMutex(spool->lock);
    return failed;
}

bool spool_close(Spool *spool, Error *cause)
{
    spool_finish(spool);
    SDL_WaitThread(spool->thread, NULL);
    const bool failed = spool_has_failed(spool, cause);
    SDL_DestroyCond(spool->changed);
    SDL_DestroyMutex(spool->lock);
    free(spool);
    return !failed;
}
