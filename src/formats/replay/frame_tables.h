/* Everything in a ReplayFrame that is stored, in the order in which it is stored. */
#pragma once

#include "formats/packed/schema.h"
#include "game/scene/scene.h"

/* What no stored value exceeds. */
enum {
    REPLAY_MAX_POSITION = 1 << 17,
    REPLAY_MAX_SIZE = 1 << 15,
    REPLAY_MAX_SPEED = 1 << 10,
    REPLAY_MAX_REACH = 1 << 12, /* of a beam, a cone or a teleport */
    REPLAY_MAX_ANGLE = 16,
    REPLAY_MAX_GAUGE = 1000,    /* health and ammunition */
    REPLAY_MAX_COUNT = 1 << 28, /* tallies and ticks */
};

/* How many rows a table has, and which row of the last frame predicts each. */
typedef enum {
    ROWS_FIXED,  /* always `capacity`; the row in the same place */
    ROWS_LISTED, /* counted; the row in the same place */
    ROWS_KEYED,  /* counted; the row with the same first field, which is a rising id */
    ROWS_FRESH,  /* counted; none */
} RowMatching;

typedef struct {
    RowFormat format;
    size_t offset, stride; /* of the records in a ReplayFrame */
    RowMatching matching;
    size_t count_offset; /* of the int that counts them, unless they are ROWS_FIXED */
} FrameTable;

extern const FrameTable FRAME_TABLES[];
extern const int FRAME_TABLE_COUNT;

/* All of those tables. */
Schema frame_schema(void);

/* The limits that no field's range can state, such as a variant that depends on the kind. It clamps
 * what breaks them, and drops whatever refers to something missing. */
void scene_clamp(Scene *scene);
