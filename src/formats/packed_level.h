/* A Level as bytes, for the LAN and for replays. Reading one goes through a Draft and the
 * validator, as reading a file does. */
#pragma once

#include "formats/packed/schema.h"
#include "game/level/level.h"

/* A level at every limit takes 3.6 MB, before its links, paths and signs. */
enum {
    MAX_PACKED_LEVEL = 4 * 1024 * 1024
};

/* The tables that level_pack() writes. */
Schema level_schema(void);

/* Appends it to `packed`. */
void level_pack(const Level *level, Bytes *packed);

/* For playing in. The kind and the bounds are validated as an author's are, and the hash and the
 * automatic placements are worked out afresh. On failure there is nothing to free; `source` is what
 * the message names. */
bool level_unpack(Level *level, const uint8_t *packed, int size, const char *source,
                  Diagnostics *diagnostics);

/* For drawing a replay, whose release had `schema`. Those two are kept as they were played,
 * whatever today's rules would make of them. */
bool level_unpack_as_played(Level *level, const Bytes *packed, const Schema *schema,
                            const char *source, Diagnostics *diagnostics);
