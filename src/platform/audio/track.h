/* An Ogg Vorbis file that loops, decoded a little at a time as it is played. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "platform/audio/limiter.h"

typedef struct Track Track;

/* Takes mono or stereo at MIXER_RATE, and reads only the headers. NULL on failure. */
Track *track_open(const char *path, Error *error);

/* Takes NULL. */
void track_close(Track *track);

/* In frames, of the next to be played. */
int64_t track_position(Track *track);

/* A position past the end wraps round. */
void track_seek(Track *track, int64_t position);

/* Adds the next frames, at a gain that moves evenly from one value to the other. A track that can
 * no longer be read adds nothing. */
void track_add(Track *track, StereoFrame *frames, int count, float gain_from, float gain_to);
