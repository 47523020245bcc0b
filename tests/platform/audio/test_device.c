#include <SDL.h>
#include <unistd.h>

#include "base/filesystem.h"
#include "base/scalar.h"
#include "platform/audio/audio.h"
#include "platform/audio/mixer.h"
#include "platform/storage/files.h"
#include "platform/storage/folders.h"
#include "support/check.h"
#include "support/sandbox.h"

enum {
    SHOT,
    EXPLOSION,
    ENGINE,
    PLAYERS = 8,
    PATIENCE_MILLISECONDS = 60000,
};

/* SDL's disk driver writes the mix to a file, here at about ten times real speed. */
typedef struct {
    Path folder;
    Audio *audio;
    Error error;
} Studio;

static void open_studio(Studio *studio)
{
    Diagnostics diagnostics = {0};
    studio->folder = sandbox_make();
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path_join(studio->folder.text, "mix").text, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    studio->audio = audio_open(&diagnostics);
    assert_int_equal(diagnostics.warning_count, 0);
}

static void close_studio(Studio *studio)
{
    audio_close(studio->audio);
    sandbox_remove(&studio->folder);
}

static void load(Audio *audio, int slot, const char *name)
{
    assert_true(audio_load(audio, slot, folders_asset(name).text, &(Error){0}));
}

static bool play(Studio *studio, const char *name, MusicStart start)
{
    const MusicFiles files = {.piece = folders_asset(name)};
    return audio_play_music(studio->audio, &files, start, &studio->error);
}

static long frames_written(FILE *mix)
{
    fseek(mix, 0, SEEK_END);
    return ftell(mix) / (long)sizeof(StereoFrame);
}

/* Lets that much sound be written, and returns its peak. */
static float record(Studio *studio, float seconds)
{
    FILE *mix = fopen(path_join(studio->folder.text, "mix").text, "rb");
    assert_non_null(mix);
    const long start = frames_written(mix);
    const Uint64 deadline = SDL_GetTicks64() + PATIENCE_MILLISECONDS;
    while (frames_written(mix) < start + (long)(seconds * MIXER_RATE)) {
        assert_true(SDL_GetTicks64() < deadline);
        audio_update(studio->audio);
        SDL_Delay(1);
    }
    const long end = frames_written(mix);
    fseek(mix, start * (long)sizeof(StereoFrame), SEEK_SET);
    float peak = 0;
    StereoFrame frame;
    for (long i = start; i < end && fread(&frame, sizeof frame, 1, mix) == 1; i++) {
        peak = maxf(peak, maxf(absf(frame.left), absf(frame.right)));
    }
    fclose(mix);
    return peak;
}

TEST(eight_players_with_explosions_and_music_do_not_clip)
{
    Studio studio;
    open_studio(&studio);
    Audio *audio = studio.audio;
    load(audio, SHOT, "sound/shot.wav");
    load(audio, EXPLOSION, "sound/explosion.wav");
    load(audio, ENGINE, "sound/engine.wav");
    assert_true(play(&studio, "sound/music/ember.ogg", MUSIC_FROM_START));
    float peak = 0;
    for (int volley = 0; volley < 30; volley++) {
        for (int player = 0; player < PLAYERS; player++) {
            audio_play(audio, SHOT, 1, 0, 1);
            audio_play(audio, EXPLOSION, volley % 10 == 0 ? 1 : 0, 0, 1);
            audio_loop(audio, player, ENGINE, 1, 0, 1);
        }
        peak = maxf(peak, record(&studio, 0.1f));
    }
    assert_near(peak, LIMITER_CEILING, 0.001f);

    audio_pause_effects(audio, true);
    audio_set_volumes(audio, 100, 0);
    record(&studio, 0.5f);
    assert_near(record(&studio, 0.1f), 0, 0);
    close_studio(&studio);
}

TEST(a_sound_plays_on_while_slots_are_added)
{
    const int far_slot = 5000;
    Studio studio;
    open_studio(&studio);
    load(studio.audio, ENGINE, "sound/engine.wav");
    audio_loop(studio.audio, 0, ENGINE, 1, 0, 1);
    load(studio.audio, far_slot, "sound/engine.wav");
    assert_true(record(&studio, 0.3f) > 0.01f);

    audio_stop_effects(studio.audio);
    audio_loop(studio.audio, 1, far_slot - 1, 1, 0, 1);
    audio_loop(studio.audio, 2, far_slot + 1, 1, 0, 1);
    record(&studio, 0.5f);
    assert_near(record(&studio, 0.1f), 0, 0);
    audio_loop(studio.audio, 0, far_slot, 1, 0, 1);
    assert_true(record(&studio, 0.3f) > 0.01f);
    close_studio(&studio);
}

TEST(music_changes_lifts_and_stops)
{
    Studio studio;
    open_studio(&studio);
    Audio *audio = studio.audio;
    const MusicFiles lift = {.lift = folders_asset("sound/music/city_lift.ogg")};
    assert_true(audio_play_music(audio, &lift, MUSIC_FROM_START, &studio.error));
    assert_near(record(&studio, 1), 0, 0);
    audio_lift_music(audio, true);
    assert_true(record(&studio, 2) > 0.01f);
    assert_true(audio_play_music(audio, &(MusicFiles){0}, MUSIC_FROM_START, &studio.error));
    record(&studio, 1);
    assert_near(record(&studio, 0.1f), 0, 0);

    assert_true(play(&studio, "sound/music/title.ogg", MUSIC_FROM_START));
    assert_true(play(&studio, "sound/music/moss.ogg", MUSIC_RESUME));
    const MusicFiles damaged = {.piece = sandbox_write(&studio.folder, "bad.ogg", "OggS, no more")};
    assert_false(audio_play_music(audio, &damaged, MUSIC_FROM_START, &studio.error));
    assert_contains(studio.error.text, "bad.ogg: ");
    record(&studio, 1);
    assert_true(record(&studio, 1) > 0.01f);
    close_studio(&studio);
}

/* The file is a tone for 3 s, and then a minute of silence. */
TEST(a_piece_starts_again_or_resumes_as_asked)
{
    Studio studio;
    open_studio(&studio);
    const MusicFiles files = {
        .piece = path_join(getenv("VERSUS_SOURCE"), "tests/platform/audio/tone_then_silence.ogg")};
    const MusicStart starts[] = {MUSIC_RESUME, MUSIC_RESUME, MUSIC_FROM_START};
    const bool sounds[] = {true, false, true};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        assert_true(audio_play_music(studio.audio, &files, starts[i], &studio.error));
        assert_int_equal(record(&studio, 4) > 0.01f, sounds[i]);
        assert_true(audio_play_music(studio.audio, &(MusicFiles){0}, starts[i], &studio.error));
        record(&studio, 1);
    }
    close_studio(&studio);
}

TEST(with_no_device_there_is_one_warning_and_files_are_still_checked)
{
    Diagnostics diagnostics = {0};
    Error error;
    SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
    Audio *audio = audio_open(&diagnostics);
    load(audio, SHOT, "sound/shot.wav");
    audio_play(audio, SHOT, 1, 0, 1);
    audio_loop(audio, 0, SHOT, 1, 0, 1);
    const MusicFiles title = {.piece = folders_asset("sound/music/title.ogg")};
    assert_true(audio_play_music(audio, &title, MUSIC_FROM_START, &error));
    audio_update(audio);
    assert_int_equal(diagnostics.warning_count, 1);
    assert_contains(diagnostics.warnings[0].text, "without sound");

    assert_false(audio_load(audio, ENGINE, "absent.wav", &error));
    assert_contains(error.text, "absent.wav: No such file");
    const Path folder = sandbox_make();
    const Path cut = path_join(folder.text, "cut.wav");
    const Path assets = folders_asset("sound");
    Source whole = sandbox_read(&assets, "shot.wav");
    const size_t sizes[] = {0, 10, 44, whole.size / 2};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_true(files_write_atomically(cut.text, whole.text, sizes[i], &error));
        assert_false(audio_load(audio, ENGINE, cut.text, &error));
        assert_contains(error.text, "cut.wav: this is not a usable WAV file");
    }
    source_free(&whole);
    sandbox_remove(&folder);
    audio_close(audio);
}

/* As the game's loop would, until the driver has made its file. */
static void wait_for_device(Studio *studio)
{
    const Uint64 deadline = SDL_GetTicks64() + PATIENCE_MILLISECONDS;
    while (!file_exists(path_join(studio->folder.text, "mix").text)) {
        assert_true(SDL_GetTicks64() < deadline);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            audio_handle(studio->audio, &event);
        }
        audio_update(studio->audio);
        SDL_Delay(1);
    }
}

TEST(sound_comes_back_after_its_device_is_lost)
{
    Studio studio;
    open_studio(&studio);
    audio_close(studio.audio);
    /* SDL takes a failed write for a device that has gone. */
    const Path mix = path_join(studio.folder.text, "mix");
    assert_true(file_remove(mix.text) && symlink("/dev/full", mix.text) == 0);
    studio.audio = audio_open(&(Diagnostics){0});
    load(studio.audio, ENGINE, "sound/engine.wav");
    audio_loop(studio.audio, 0, ENGINE, 1, 0, 1);
    assert_true(play(&studio, "sound/music/title.ogg", MUSIC_FROM_START));
    assert_true(file_remove(mix.text));

    wait_for_device(&studio);
    assert_true(record(&studio, 1) > 0.01f);
    audio_set_volumes(studio.audio, 100, 0);
    record(&studio, 0.5f);
    assert_near(record(&studio, 0.1f), 0, 0);
    audio_loop(studio.audio, 0, ENGINE, 1, 0, 1);
    assert_true(record(&studio, 0.3f) > 0.01f);
    close_studio(&studio);
}

TEST(sound_starts_when_a_first_device_comes)
{
    Studio studio;
    open_studio(&studio);
    audio_close(studio.audio);
    assert_true(file_remove(path_join(studio.folder.text, "mix").text));
    SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
    studio.audio = audio_open(&(Diagnostics){0});
    assert_true(play(&studio, "sound/music/title.ogg", MUSIC_FROM_START));
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    wait_for_device(&studio);
    assert_true(record(&studio, 1) > 0.01f);
    close_studio(&studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_players_with_explosions_and_music_do_not_clip),
        cmocka_unit_test(a_sound_plays_on_while_slots_are_added),
        cmocka_unit_test(music_changes_lifts_and_stops),
        cmocka_unit_test(a_piece_starts_again_or_resumes_as_asked),
        cmocka_unit_test(with_no_device_there_is_one_warning_and_files_are_still_checked),
        cmocka_unit_test(sound_comes_back_after_its_device_is_lost),
        cmocka_unit_test(sound_starts_when_a_first_device_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
