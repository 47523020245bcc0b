/* A piece of music and its layers, played together. The caller keeps it from being used by two
 * threads at once. */
#pragma once

#include "base/path.h"
#include "platform/audio/track.h"

/* Ogg Vorbis files, each of which loops. An empty path is silence. */
typedef struct {
    Path piece;
    Path lift; /* in time with the piece and as long, but heard only while the music is lifted */
    Path ambience;
} MusicFiles;

/* Zeroed, it is silence. */
typedef struct {
    Track *piece, *lift, *ambience;
    float lift_gain;
} Music;

bool music_files_equal(const MusicFiles *a, const MusicFiles *b);

/* On failure there is nothing to close. */
bool music_open(Music *music, const MusicFiles *files, Error *error);

/* Leaves it zeroed. */
void music_close(Music *music);

/* In frames from the start of the piece. */
int64_t music_position(const Music *music);
void music_seek(Music *music, int64_t position);

/* Fills `frames`, while the lift fades in or out. */
void music_render(Music *music, bool lifted, StereoFrame *frames, int count);
