/* A run of frames, each stored as its difference from what the one before predicts. */
#pragma once

#include "formats/replay.h"
#include "formats/replay/frame_tables.h"

typedef struct {
    RowCell *cells;
    int count;
} Rows;

/* A frame as numbers. */
typedef struct {
    Rows tables[MAX_SCHEMA_TABLES];
} Sample;

typedef struct {
    Schema schema; /* what the file holds; the cells of any other fields stay zero */
    Sample latest, previous;
} Frames;

void frames_init(Frames *frames, const Schema *schema);

/* Safe on zeroed Frames. */
void frames_free(Frames *frames);

/* The next frame will depend on none before it. */
void frames_restart(Frames *frames);

/* Writes `frame`, altering it on the way, or reads the next frame, for which `frame` may be NULL.
 * Either way the numbers are left in frames->latest. */
void frames_carry(Frames *frames, Coder *coder, ReplayFrame *frame);

/* Fills in the scene and the roster, safe to draw whatever the numbers are. */
void sample_restore(const Sample *sample, ReplayFrame *frame);
