/* A client's inputs on the host, from when they arrive until their frames are sealed. The host
 * never waits for one: it repeats the last, and makes up for late presses. Start it zeroed. */
#pragma once

#include "net/message.h"

enum {
    NEUTRAL_AFTER_TICKS = 15
};

typedef struct {
    bool waiting;
    Input members[MAX_LOCAL_PLAYERS];
} QueuedInput;

typedef struct {
    Input held;
    uint16_t owed;  /* presses that no frame has had yet */
    uint16_t given; /* the last frame's buttons */
} MemberInput;

typedef struct {
    QueuedInput early[MAX_PREDICTION + 1]; /* a ring, by frame */
    MemberInput members[MAX_LOCAL_PLAYERS];
    int least_frame; /* that the next input may be for */
    int starved_ticks;
    Margins margins;
} InputQueue;

/* `sealed` counts the frames so far. False for an input that no honest client would send: out of
 * order, or too far ahead. */
bool input_queue_add(InputQueue *queue, int frame, int sealed,
                     const Input members[MAX_LOCAL_PLAYERS]);

/* Call it for every frame, in order. */
void input_queue_take(InputQueue *queue, int frame, Input members[MAX_LOCAL_PLAYERS]);

/* Those since the last call. */
Margins input_queue_take_margins(InputQueue *queue);
