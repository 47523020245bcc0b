#include "net/client/download.h"

#include "base/memory.h"
#include "formats/packed_level.h"

void download_begin(Download *download, int size, Hash hash)
{
    download_free(download);
    download->missing = size;
    download->hash = hash;
}

static bool build(Download *download, Error *error)
{
    Diagnostics *diagnostics = NEW_ARRAY(Diagnostics, 1);
    const bool built = level_unpack(&download->level, download->bytes.data, download->bytes.size,
                                    "The host's zone", diagnostics);
    *error = diagnostics->error;
    free(diagnostics);
    bytes_free(&download->bytes);
    if (built && download->level.hash != download->hash) {
        return FAIL(error, "The host's zone came out differently on this machine");
    }
    download->ready = built;
    return built;
}

bool download_add(Download *download, const uint8_t *piece, int size, Error *error)
{
    if (size > download->missing) {
        return FAIL(error, "The host's zone is longer than it said");
    }
    bytes_append(&download->bytes, piece, size);
    download->missing -= size;
    return download->missing > 0 || build(download, error);
}

void download_free(Download *download)
{
    bytes_free(&download->bytes);
    level_free(&download->level);
    *download = (Download){0};
}
