/* The frames of a round, kept so that someone who joins late can play them all. Each is stored as
 * its difference from the one before, in 1 to 35 bytes. */
#pragma once

#include "base/wire.h"
#include "game/frame.h"

/* Over an hour of eight seats that change their input on every tick. Past it the older half
 * is forgotten, and nobody new can catch up until the next round. */
enum {
    MAX_FRAME_LOG = 8 * 1024 * 1024
};

/* Start it zeroed. */
typedef struct {
    Bytes bytes;
    int64_t forgotten; /* bytes that once came before those */
    int count;         /* of frames, forgotten ones included */
    Frame last;
} FrameLog;

/* A place in a log. Zeroed, it is the beginning. */
typedef struct {
    int64_t offset;
    int count; /* of frames read */
    Frame last;
} FrameCursor;

void frame_log_add(FrameLog *log, const Frame *frame);

/* Whether the log still has everything from the cursor on. */
bool frame_log_reaches(const FrameLog *log, const FrameCursor *cursor);

/* The next frame. The log must reach the cursor, and the cursor must not be at its end. */
Frame frame_log_read(const FrameLog *log, FrameCursor *cursor);

/* Leaves it zeroed. */
void frame_log_free(FrameLog *log);

void wire_input(Wire *wire, Input *input);

/* A frame as its difference from `before`. */
void wire_frame(Wire *wire, Frame *frame, const Frame *before);
