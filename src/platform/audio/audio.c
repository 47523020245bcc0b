#include "platform/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/scalar.h"
#include "base/source.h"
#include "platform/audio/mixer.h"

enum {
    BUFFER_FRAMES = 512,
    BOOKMARKS = 8,
    FIRST_WAIT_MILLISECONDS = 500,
    LONGEST_WAIT_MILLISECONDS = 8000,
};

_Static_assert((int)AUDIO_LOOPS == (int)MIXER_LOOPS, "each loop needs a voice");

/* Where a piece had got to when it last stopped. */
typedef struct {
    Path piece;
    int64_t position;
} Bookmark;

struct Audio {
    bool has_driver;
    bool has_device;
    Uint64 next_search, search_wait; /* in milliseconds, while there is no device */
    /* Guards `mixer`. SDL calls back with the device locked, so never lock that under this. */
    SDL_mutex *lock;
    Mixer mixer;
    Clip **clips; /* by slot, or NULL. Each is allocated alone, since voices point to it. */
    int slot_count, slot_capacity;
    SDL_mutex *music_lock; /* guards `music`, so that an effect never waits on decoding */
    Music music;
    Path piece; /* that `music` plays */
    SDL_atomic_t lifted;
    MusicFiles wanted; /* the latest asked for */
    Music next_music;  /* which is that, while it waits for `music` to fade */
    MusicStart next_start;
    bool changing_music;
    Bookmark bookmarks[BOOKMARKS]; /* the latest first */
};

static void render(void *context, Uint8 *stream, int size)
{
    Audio *audio = context;
    StereoFrame *frames = (StereoFrame *)stream;
    const int count = size / (int)sizeof(StereoFrame);
    SDL_LockMutex(audio->music_lock);
    music_render(&audio->music, SDL_AtomicGet(&audio->lifted), frames, count);
    SDL_UnlockMutex(audio->music_lock);
    SDL_LockMutex(audio->lock);
    mixer_render(&audio->mixer, frames, count);
    SDL_UnlockMutex(audio->lock);
}

static void start_driver(Audio *audio)
{
    audio->has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    /* Starting announces the devices that are already there. */
    SDL_FlushEvent(SDL_AUDIODEVICEADDED);
}

static void stop_driver(Audio *audio)
{
    if (audio->has_driver) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    audio->has_driver = false;
}

/* On failure SDL_GetError says why. */
static bool open_device(Audio *audio)
{
    /* No changes are allowed, so SDL converts to whatever the device takes. */
    audio->has_device = audio->has_driver && Mix_OpenAudioDevice(MIXER_RATE, AUDIO_F32SYS, 2,
                                                                 BUFFER_FRAMES, NULL, 0) == 0;
    if (audio->has_device) {
        const MusicFiles wanted = audio->wanted;
        SDL_zero(audio->wanted);
        /* If this fails, the next call that asks for the music is told why. */
        audio_play_music(audio, &wanted, MUSIC_FROM_START, &(Error){0});
        /* SDL_mixer streams one file at a time, and a piece has three. */
        Mix_HookMusic(render, audio);
    }
    return audio->has_device;
}

static void close_device(Audio *audio)
{
    if (!audio->has_device) {
        return;
    }
    Mix_HookMusic(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    audio->has_device = false;
    music_close(&audio->music);
    music_close(&audio->next_music);
    audio->changing_music = false;
    /* What was sounding would be stale by the time that there is a device again. */
    SDL_zeroa(audio->mixer.shots);
    SDL_zeroa(audio->mixer.loops);
    audio->mixer.music_wanted = false;
    audio->mixer.music_fade = 0;
}

static void search_after(Audio *audio, Uint64 milliseconds)
{
    audio->search_wait = SDL_min(milliseconds, LONGEST_WAIT_MILLISECONDS);
    audio->next_search = SDL_GetTicks64() + audio->search_wait;
}

/* A sound server that starts or restarts sends no event; only a new driver finds it. */
static void search_if_due(Audio *audio)
{
    if (audio->has_device || SDL_GetTicks64() < audio->next_search) {
        return;
    }
    /* ALSA has no server, and stopping its driver holds the game up for a tenth of a second. */
    if (!audio->has_driver || strcmp(SDL_GetCurrentAudioDriver(), "alsa") != 0) {
        stop_driver(audio);
        start_driver(audio);
    }
    /* ALSA fills the terminal with errors whenever it is asked for a device that it lacks. */
    if (audio->has_driver && SDL_GetNumAudioDevices(0) != 0) {
        open_device(audio);
    }
    search_after(audio, 2 * audio->search_wait);
}

void audio_handle(Audio *audio, const SDL_Event *event)
{
    const SDL_AudioDeviceEvent *device = &event->adevice;
    /* A device that was not open is removed as number 0. */
    if (event->type == SDL_AUDIODEVICEREMOVED && !device->iscapture && device->which != 0) {
        close_device(audio);
        search_after(audio, FIRST_WAIT_MILLISECONDS);
    } else if (event->type == SDL_AUDIODEVICEADDED && !device->iscapture && !audio->has_device) {
        open_device(audio);
    }
}

Audio *audio_open(Diagnostics *diagnostics)
{
    Audio *audio = NEW_ARRAY(Audio, 1);
    audio->lock = SDL_CreateMutex();
    audio->music_lock = SDL_CreateMutex();
    audio->mixer.rng = rng_seeded(1);
    audio_set_volumes(audio, 100, 100);
    /* Otherwise a file that was cut short loads as far as it goes. */
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
    start_driver(audio);
    if (!open_device(audio)) {
        diagnostics_warn(diagnostics, (Origin){0}, "playing without sound: %s", SDL_GetError());
        search_after(audio, FIRST_WAIT_MILLISECONDS);
    }
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) {
        return;
    }
    close_device(audio);
    stop_driver(audio);
    for (int i = 0; i < audio->slot_count; i++) {
        if (audio->clips[i]) {
            free(audio->clips[i]->samples);
            free(audio->clips[i]);
        }
    }
    free(audio->clips);
    SDL_DestroyMutex(audio->lock);
    SDL_DestroyMutex(audio->music_lock);
    free(audio);
}

/* On failure SDL_GetError says why. */
static bool convert(Clip *clip, const SDL_AudioSpec *format, const Uint8 *bytes, Uint32 size)
{
    SDL_AudioCVT conversion;
    if (SDL_BuildAudioCVT(&conversion, format->format, format->channels, format->freq, AUDIO_F32SYS,
                          1, MIXER_RATE) < 0) {
        return false;
    }
    const size_t room = (size_t)size * (size_t)conversion.len_mult;
    if (size == 0 || room > (size_t)MAX_FILE_SIZE * 8) {
        SDL_SetError("it is empty, or too long for an effect");
        return false;
    }
    float *samples = NEW_ARRAY(float, room / sizeof(float) + 1);
    conversion.buf = memcpy(samples, bytes, size);
    conversion.len = (int)size;
    if (SDL_ConvertAudio(&conversion) != 0) {
        free(samples);
        return false;
    }
    *clip = (Clip){samples, maxi(conversion.len_cvt / (int)sizeof(float), 1)};
    /* A file of floats can hold anything, and one NaN would spoil the whole mix. */
    for (int i = 0; i < clip->length; i++) {
        samples[i] = clampf(samples[i], -1, 1);
    }
    return true;
}

static bool is_loaded(const Audio *audio, int slot)
{
    return slot >= 0 && slot < audio->slot_count && audio->clips[slot];
}

static void store(Audio *audio, int slot, Clip clip)
{
    audio->clips = memory_reserve(audio->clips, &audio->slot_capacity, slot + 1, sizeof(Clip *));
    while (audio->slot_count <= slot) {
        audio->clips[audio->slot_count++] = NULL;
    }
    audio->clips[slot] = NEW_ARRAY(Clip, 1);
    *audio->clips[slot] = clip;
}

bool audio_load(Audio *audio, int slot, const char *path, Error *error)
{
    const Origin origin = {path, 0};
    if (slot < 0 || is_loaded(audio, slot)) {
        return FAIL_AT(error, origin, "sound slot %d is not free", slot);
    }
    Source source;
    if (!source_read(&source, path, error)) {
        return false;
    }
    Clip clip;
    SDL_AudioSpec format;
    Uint8 *bytes = NULL;
    Uint32 size = 0;
    SDL_SetError("it is empty");
    const bool loaded = source.size > 0 &&
                        SDL_LoadWAV_RW(SDL_RWFromConstMem(source.text, (int)source.size), 1,
                                       &format, &bytes, &size) &&
                        convert(&clip, &format, bytes, size);
    if (loaded) {
        store(audio, slot, clip);
    }
    SDL_FreeWAV(bytes);
    source_free(&source);
    return loaded || FAIL_AT(error, origin, "this is not a usable WAV file: %s", SDL_GetError());
}

static bool can_play(const Audio *audio, int slot)
{
    return audio->has_device && is_loaded(audio, slot);
}

void audio_play(Audio *audio, int slot, float gain, float pan, float pitch)
{
    if (can_play(audio, slot)) {
        SDL_LockMutex(audio->lock);
        mixer_play(&audio->mixer, audio->clips[slot], (Voicing){gain, pan, pitch});
        SDL_UnlockMutex(audio->lock);
    }
}

void audio_loop(Audio *audio, int loop, int slot, float gain, float pan, float pitch)
{
    if (can_play(audio, slot) && loop >= 0 && loop < AUDIO_LOOPS) {
        SDL_LockMutex(audio->lock);
        mixer_loop(&audio->mixer, loop, audio->clips[slot], (Voicing){gain, pan, pitch});
        SDL_UnlockMutex(audio->lock);
    }
}

void audio_pause_effects(Audio *audio, bool paused)
{
    SDL_LockMutex(audio->lock);
    mixer_pause(&audio->mixer, paused);
    SDL_UnlockMutex(audio->lock);
}

void audio_stop_effects(Audio *audio)
{
    SDL_LockMutex(audio->lock);
    mixer_stop(&audio->mixer);
    SDL_UnlockMutex(audio->lock);
}

/* Squared, so that equal steps sound about equal. */
static float gain_of(int percent)
{
    const float share = (float)clampi(percent, 0, 100) / 100;
    return share * share;
}

void audio_set_volumes(Audio *audio, int effects, int music)
{
    SDL_LockMutex(audio->lock);
    audio->mixer.effects_volume = gain_of(effects);
    audio->mixer.music_volume = gain_of(music);
    SDL_UnlockMutex(audio->lock);
}

static void want_music(Audio *audio, bool wanted)
{
    SDL_LockMutex(audio->lock);
    audio->mixer.music_wanted = wanted;
    SDL_UnlockMutex(audio->lock);
}

/* The piece's own, or else the oldest. */
static Bookmark *bookmark_for(Audio *audio, const Path *piece)
{
    int i = 0;
    while (i < BOOKMARKS - 1 && strcmp(audio->bookmarks[i].piece.text, piece->text) != 0) {
        i++;
    }
    return &audio->bookmarks[i];
}

static void leave_bookmark(Audio *audio, int64_t position)
{
    const size_t newer = (size_t)(bookmark_for(audio, &audio->piece) - audio->bookmarks);
    memmove(audio->bookmarks + 1, audio->bookmarks, newer * sizeof(Bookmark));
    audio->bookmarks[0] = (Bookmark){audio->piece, position};
}

/* Returns what was playing. */
static Music swap_music(Audio *audio, Music music)
{
    SDL_LockMutex(audio->music_lock);
    const Music old = audio->music;
    audio->music = music;
    SDL_UnlockMutex(audio->music_lock);
    return old;
}

static void start_next_music(Audio *audio)
{
    SDL_LockMutex(audio->lock);
    const bool faded = audio->mixer.music_fade == 0;
    SDL_UnlockMutex(audio->lock);
    if (!audio->changing_music || !faded) {
        return;
    }
    Music old = swap_music(audio, (Music){0});
    if (old.piece) {
        leave_bookmark(audio, music_position(&old));
    }
    music_close(&old);
    audio->piece = audio->wanted.piece;
    const Bookmark *bookmark = bookmark_for(audio, &audio->piece);
    if (audio->next_start == MUSIC_RESUME && strcmp(bookmark->piece.text, audio->piece.text) == 0) {
        music_seek(&audio->next_music, bookmark->position);
    }
    swap_music(audio, audio->next_music);
    audio->next_music = (Music){0};
    audio->changing_music = false;
    want_music(audio, true);
}

bool audio_play_music(Audio *audio, const MusicFiles *files, MusicStart start, Error *error)
{
    if (!audio->has_device || music_files_equal(files, &audio->wanted)) {
        audio->wanted = *files;
        return true;
    }
    Music music;
    if (!music_open(&music, files, error)) {
        return false;
    }
    music_close(&audio->next_music);
    audio->next_music = music;
    audio->next_start = start;
    audio->wanted = *files;
    audio->changing_music = true;
    want_music(audio, false);
    start_next_music(audio);
    return true;
}

void audio_lift_music(Audio *audio, bool lifted)
{
    SDL_AtomicSet(&audio->lifted, lifted);
}

void audio_update(Audio *audio)
{
    search_if_due(audio);
    start_next_music(audio);
}
