#include "net/client/download.h"

#include "base/memory.h"
#include "formats/packed_level.h"

void download_begin(Download *download, int size, Hash hash)
{
    download_free(download);
    download->missing = size;
    download->hash = hash;
}

typedef struct {
    Download *download;
    Diagnostics diagnostics;
    bool built;
} Unpacking;

static void unpack(void *data)
{
    Unpacking *job = data;
    const Bytes *bytes = &job->download->bytes;
    job->built = level_unpack(&job->download->level, bytes->data, bytes->size, "The host's zone",
                              &job->diagnostics);
}

static void keep_alive(void *channel)
{
    channel_keep_alive(channel);
}

static bool build(Download *download, Overlap *overlap, Channel *channel, Error *error)
{
    Unpacking *job = NEW_ARRAY(Unpacking, 1);
    job->download = download;
    overlap((Chore){unpack, job}, (Chore){keep_alive, channel});
    const bool built = job->built;
    *error = job->diagnostics.error;
    free(job);
    bytes_free(&download->bytes);
    if (built && download->level.hash != download->hash) {
        return FAIL(error, "The host's zone came out differently on this machine");
    }
    download->ready = built;
    return built;
}

bool download_add(Download *download, const Message *piece, Overlap *overlap, Channel *channel,
                  Error *error)
{
    const int size = piece->piece.size;
    if (size > download->missing) {
        return FAIL(error, "The host's zone is longer than it said");
    }
    bytes_append(&download->bytes, piece->piece.bytes, size);
    download->missing -= size;
    return download->missing > 0 || build(download, overlap, channel, error);
}

void download_free(Download *download)
{
    bytes_free(&download->bytes);
    level_free(&download->level);
    *download = (Download){0};
}
