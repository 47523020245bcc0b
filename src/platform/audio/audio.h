/* Sound effects and music. With no sound device every call still works, in silence.
 * A gain is from 0 to 1, a pan from -1 (left) to 1, and a pitch of 1 is as recorded. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "platform/audio/music.h"

enum {
    AUDIO_LOOPS = 16,
};

typedef struct Audio Audio;

/* Never fails: with no device it gives one warning. Only one may be open at a time. */
Audio *audio_open(Diagnostics *diagnostics);
void audio_close(Audio *audio);

/* Call it every frame or tick. It starts the next music once the last has faded, and while there
 * is no device it looks for one every few seconds. */
void audio_update(Audio *audio);

/* Pass it every event, so that it knows when a device goes or comes. */
void audio_handle(Audio *audio, const SDL_Event *event);

/* Loads a WAV file into an empty slot. Slots count from 0, and there are as many as are loaded. One
 * that stays empty plays nothing. */
bool audio_load(Audio *audio, int slot, const char *path, Error *error);

/* The pitch is varied by up to 3% each time. */
void audio_play(Audio *audio, int slot, float gain, float pan, float pitch);

/* Keeps a slot's sound looping on one of AUDIO_LOOPS voices, which glides to these values and holds
 * them until the next call. A gain of 0 ends it. */
void audio_loop(Audio *audio, int loop, int slot, float gain, float pan, float pitch);

/* Holds the loops, and the effects that are sounding now. Music goes on, and effects started during
 * the pause, such as a menu's, do play. */
void audio_pause_effects(Audio *audio, bool paused);

/* Fades out every effect and loop, and ends a pause. */
void audio_stop_effects(Audio *audio);

typedef enum {
    MUSIC_FROM_START,
    MUSIC_RESUME, /* from where the piece stopped, if it is one of the last eight */
} MusicStart;

/* Fades out the music, then fades in these files and loops them. It returns at once. Asking again
 * for the same files changes nothing, and so does a failure. */
bool audio_play_music(Audio *audio, const MusicFiles *files, MusicStart start, Error *error);

/* Fades the music's lift in or out. */
void audio_lift_music(Audio *audio, bool lifted);

/* Percentages. */
void audio_set_volumes(Audio *audio, int effects, int music);
