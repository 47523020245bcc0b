/* A Level as bytes, for the LAN and for replays. It holds what a zone file would, and is checked as
 * one is. */
#pragma once

#include "base/bytes.h"
#include "game/level/level.h"

/* A level at every limit takes 2.7 MB. */
enum {
    MAX_PACKED_LEVEL = 3 * 1024 * 1024
};

/* Appends it to `packed`. */
void level_pack(const Level *level, Bytes *packed);

/* On failure there is nothing to free; `source` is what the message names. */
bool level_unpack(Level *level, const uint8_t *packed, int size, const char *source,
                  Diagnostics *diagnostics);
