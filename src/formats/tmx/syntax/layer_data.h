/* The tile numbers of a layer, in each of the forms that Tiled saves. */
#pragma once

#include <stdint.h>

#include "formats/tmx/syntax/xml.h"

/* What is kept from one chunk to the next, being slow to set up. Start it zeroed. */
typedef struct {
    struct ZSTD_DCtx_s *zstd;
} Unpacker;

void unpacker_free(Unpacker *unpacker);

/* The attributes of a layer's data, each "" if it has none. */
typedef struct {
    const char *encoding, *compression;
    Unpacker *unpacker;
} DataFormat;

/* Reads exactly `count` numbers from `holder`, which is the data itself or one of its chunks.
 * Compressed data is never inflated beyond that many. */
bool layer_data_read(uint32_t *gids, int count, DataFormat format, const Element *holder,
                     Error *error);
