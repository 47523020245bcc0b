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
    Rows tables[FRAME_TABLE_COUNT];
} Sample;

typedef struct {
    Sample latest, previous;
} Frames;

void frames_init(Frames *frames);
void frames_free(Frames *frames);

/* The next frame will depend on none before it. */
void frames_restart(Frames *frames);

/* Writes `frame`, which it spoils, or reads one and ignores it. That becomes frames->latest. */
void frames_carry(Frames *frames, Coder *coder, ReplayFrame *frame);

/* Fills in the scene and the roster, safe to draw whatever the numbers are. */
void sample_restore(const Sample *sample, ReplayFrame *frame);
