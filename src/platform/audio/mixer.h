/* Mixes effects over music. SDL_mixer is not used: it cannot change pitch, and clips as it adds.
 * Plain arithmetic: the caller keeps it from being used by two threads at once. */
#pragma once

#include <stdbool.h>

#include "base/rng.h"
#include "platform/audio/limiter.h"

enum {
    MIXER_RATE = 44100,
    MIXER_SHOTS = 48,
    MIXER_LOOPS = 16,
};

/* Mono, at MIXER_RATE. */
typedef struct {
    float *samples;
    int length;
} Clip;

/* How a clip is to sound. */
typedef struct {
    float gain;  /* 0 to 1 */
    float pan;   /* -1 is left and 1 is right */
    float pitch; /* 1 as recorded, from 1/4 to 4 */
} Voicing;

typedef struct {
    const Clip *clip; /* NULL while free */
    double position;
    StereoFrame level, level_goal;
    float pitch, pitch_goal;
    bool paused;
} MixerVoice;

/* Start it zeroed, then set the volumes. */
typedef struct {
    MixerVoice shots[MIXER_SHOTS];
    MixerVoice loops[MIXER_LOOPS];
    bool paused;
    float effects_volume, music_volume;
    float music_level; /* follows music_volume */
    bool music_wanted;
    float music_fade; /* moves to 1 while music is wanted, and to 0 while it is not */
    Rng rng;
    Limiter limiter;
} Mixer;

/* When every voice is busy, replaces the one that is quietest and nearest its end. */
void mixer_play(Mixer *mixer, const Clip *clip, Voicing voicing);

void mixer_loop(Mixer *mixer, int loop, const Clip *clip, Voicing voicing);
void mixer_pause(Mixer *mixer, bool paused);

/* Fades out every effect and loop, and ends a pause. */
void mixer_stop(Mixer *mixer);

/* `frames` come in holding the music, and leave holding the whole mix. */
void mixer_render(Mixer *mixer, StereoFrame *frames, int count);
