#include "platform/audio/mixer.h"

#include <math.h>
#include <stddef.h>

#include "base/scalar.h"

/* Leaves an ordinary fight under the limiter, so that it only works in the loudest moments. */
static const float HEADROOM = 0.6f;

static const float PITCH_VARIATION = 0.03f;
static const float PITCH_RANGE = 4;

/* The share of the way to its goal that a level or a pitch moves in a frame: about 20 ms in all,
 * which is longer than the tick between two changes. */
static const float GLIDE = 1 / (0.02f * MIXER_RATE);
static const float FADE_STEP = 1 / (0.6f * MIXER_RATE);
static const float SILENCE = 1e-4f;

/* Panning keeps the power constant. */
static void aim(MixerVoice *voice, Voicing voicing)
{
    const float gain = clampf(voicing.gain, 0, 1);
    const float rightness = (clampf(voicing.pan, -1, 1) + 1) / 2;
    voice->level_goal = (StereoFrame){gain * sqrtf(1 - rightness), gain * sqrtf(rightness)};
    voice->pitch_goal = clampf(voicing.pitch, 1 / PITCH_RANGE, PITCH_RANGE);
}

static StereoFrame heard_goal(const Mixer *mixer, const MixerVoice *voice)
{
    const float gain = voice->paused ? 0 : mixer->effects_volume * HEADROOM;
    return (StereoFrame){voice->level_goal.left * gain, voice->level_goal.right * gain};
}

static bool is_silent(StereoFrame level)
{
    return level.left + level.right < SILENCE;
}

static float sound_left(const MixerVoice *voice)
{
    if (!voice->clip) {
        return -1;
    }
    return (voice->level_goal.left + voice->level_goal.right) *
           (float)(1 - voice->position / voice->clip->length);
}

void mixer_play(Mixer *mixer, const Clip *clip, Voicing voicing)
{
    if (voicing.gain < SILENCE) {
        return;
    }
    MixerVoice *voice = &mixer->shots[0];
    for (int i = 1; i < MIXER_SHOTS; i++) {
        if (sound_left(&mixer->shots[i]) < sound_left(voice)) {
            voice = &mixer->shots[i];
        }
    }
    voicing.pitch *= rng_between(&mixer->rng, 1 - PITCH_VARIATION, 1 + PITCH_VARIATION);
    *voice = (MixerVoice){.clip = clip};
    aim(voice, voicing);
    voice->level = heard_goal(mixer, voice);
    voice->pitch = voice->pitch_goal;
}

void mixer_loop(Mixer *mixer, int loop, const Clip *clip, Voicing voicing)
{
    MixerVoice *voice = &mixer->loops[loop];
    aim(voice, voicing);
    if (voice->clip != clip) {
        voice->clip = clip;
        /* Loops of one clip that ran in step would sound like one loud one. */
        voice->position = rng_below(&mixer->rng, clip->length);
        voice->level = (StereoFrame){0};
        voice->pitch = voice->pitch_goal;
    }
}

void mixer_pause(Mixer *mixer, bool paused)
{
    if (mixer->paused == paused) {
        return;
    }
    mixer->paused = paused;
    for (int i = 0; i < MIXER_SHOTS; i++) {
        mixer->shots[i].paused = paused;
    }
    for (int i = 0; i < MIXER_LOOPS; i++) {
        mixer->loops[i].paused = paused;
    }
}

void mixer_stop(Mixer *mixer)
{
    mixer_pause(mixer, false);
    for (int i = 0; i < MIXER_SHOTS; i++) {
        mixer->shots[i].level_goal = (StereoFrame){0};
    }
    for (int i = 0; i < MIXER_LOOPS; i++) {
        mixer->loops[i].level_goal = (StereoFrame){0};
    }
}

static float sample_at(const Clip *clip, double position, bool looping)
{
    const int index = (int)position;
    const float after_end = looping ? clip->samples[0] : 0;
    const float next = index + 1 < clip->length ? clip->samples[index + 1] : after_end;
    return lerpf(clip->samples[index], next, (float)(position - index));
}

/* Lands on the goal rather than creeping up to it through denormal numbers, which are slow. */
static float glide(float value, float goal)
{
    return absf(goal - value) < SILENCE / 4 ? goal : lerpf(value, goal, GLIDE);
}

static void add_voice(const Mixer *mixer, MixerVoice *voice, bool looping, StereoFrame *frames,
                      int count)
{
    const StereoFrame goal = heard_goal(mixer, voice);
    if (is_silent(goal) && is_silent(voice->level)) {
        voice->clip = voice->paused ? voice->clip : NULL;
        return;
    }
    for (int i = 0; i < count && voice->clip; i++) {
        const float sample = sample_at(voice->clip, voice->position, looping);
        frames[i].left += sample * voice->level.left;
        frames[i].right += sample * voice->level.right;
        voice->level.left = glide(voice->level.left, goal.left);
        voice->level.right = glide(voice->level.right, goal.right);
        voice->pitch = glide(voice->pitch, voice->pitch_goal);
        voice->position += voice->pitch;
        if (voice->position >= voice->clip->length) {
            voice->position = fmod(voice->position, voice->clip->length);
            voice->clip = looping ? voice->clip : NULL;
        }
    }
}

void mixer_render(Mixer *mixer, StereoFrame *frames, int count)
{
    for (int i = 0; i < count; i++) {
        mixer->music_fade = approachf(mixer->music_fade, mixer->music_wanted ? 1 : 0, FADE_STEP);
        mixer->music_level = glide(mixer->music_level, mixer->music_volume);
        const float gain = mixer->music_fade * mixer->music_level * HEADROOM;
        frames[i] = (StereoFrame){frames[i].left * gain, frames[i].right * gain};
    }
    for (int i = 0; i < MIXER_SHOTS; i++) {
        add_voice(mixer, &mixer->shots[i], false, frames, count);
    }
    for (int i = 0; i < MIXER_LOOPS; i++) {
        add_voice(mixer, &mixer->loops[i], true, frames, count);
    }
    limiter_apply(&mixer->limiter, frames, count);
}
