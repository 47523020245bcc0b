/* Keeps a stereo signal under a ceiling by turning it down just ahead of each peak, which, unlike
 * clipping, leaves the wave's shape alone. */
#pragma once

#define LIMITER_CEILING 0.89f /* -1 dB, which leaves room for the system's resampling */

enum {
    LIMITER_BLOCK = 64,
    LIMITER_DELAY = 2 * LIMITER_BLOCK, /* in frames */
};

typedef struct {
    float left, right;
} StereoFrame;

/* Start it zeroed. A cut is the share of the signal that is taken away. */
typedef struct {
    StereoFrame delayed[LIMITER_DELAY];
    int position;
    float peak;             /* of the block that is coming in */
    float cut_needed;       /* by the block before that */
    float cut_from, cut_to; /* across the block that is going out */
} Limiter;

void limiter_apply(Limiter *limiter, StereoFrame *frames, int count);
