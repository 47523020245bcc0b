/* Everything in a ReplayFrame that is stored, in the order in which it is stored. */
#pragma once

#include "formats/replay/rows.h"

/* What no stored value exceeds. */
enum {
    REPLAY_MAX_POSITION = 1 << 17,
    REPLAY_MAX_SIZE = 1 << 15,
    REPLAY_MAX_SPEED = 1 << 10,
    REPLAY_MAX_REACH = 1 << 12, /* of a beam or a cone */
    REPLAY_MAX_ANGLE = 16,
    REPLAY_MAX_GAUGE = 1000,    /* health and ammunition */
    REPLAY_MAX_COUNT = 1 << 28, /* tallies and ticks */
};

typedef enum {
    ROWS_FIXED,  /* always `capacity` of them, each following itself */
    ROWS_LISTED, /* counted, each following the one that had its place */
    ROWS_KEYED,  /* counted, each following the one that had its first field, a rising id */
    ROWS_FRESH,  /* counted, with no past */
} RowKeeping;

typedef struct {
    RowFormat layout;
    size_t offset, stride; /* of the records in a ReplayFrame */
    int capacity;
    RowKeeping keeping;
    size_t count_offset;
} FrameTable;

enum {
    FRAME_TABLE_COUNT = 10
};

extern const FrameTable FRAME_TABLES[FRAME_TABLE_COUNT];
