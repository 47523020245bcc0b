/* Streaming and layering, on the music that the game ships. */
#include "base/scalar.h"
#include "platform/audio/mixer.h"
#include "platform/storage/files.h"
#include "platform/storage/folders.h"
#include "screens/flow/music.h"
#include "support/check.h"
#include "support/sandbox.h"

enum {
    BLOCK = 441,
    BLOCKS_A_SECOND = MIXER_RATE / BLOCK,
    LEAST_FRAMES = 120 * MIXER_RATE,
    MOST_BYTES = 11000000,
};

static Music open_music(MusicFiles files)
{
    Music music;
    assert_true(music_open(&music, &files, &(Error){0}));
    return music;
}

/* Seeking wraps round, and no piece is under half as long as this, which is 190 s. */
static int64_t length_of(const Path *path)
{
    const int64_t far = (int64_t)1 << 23;
    Music music = open_music((MusicFiles){.piece = *path});
    music_seek(&music, far);
    const int64_t length = far - music_position(&music);
    music_close(&music);
    return length;
}

static size_t size_of(const Path *path)
{
    Source source;
    assert_true(source_read(&source, path->text, &(Error){0}));
    const size_t size = source.size;
    source_free(&source);
    return size;
}

TEST(each_theme_has_two_minutes_and_a_lift_as_long_within_the_budget)
{
    const Path title = folders_asset("sound/music/title.ogg");
    size_t bytes = size_of(&title);
    for (Theme theme = THEME_DUSK; theme < THEME_COUNT; theme++) {
        const MusicFiles files = flow_music_for(theme, 0);
        assert_string_equal(path_stem(files.piece.text).text, theme_name(theme));
        assert_true(length_of(&files.piece) >= LEAST_FRAMES);
        assert_int_equal(length_of(&files.piece), length_of(&files.lift));
        bytes += size_of(&files.piece) + size_of(&files.lift) + size_of(&files.ambience);
    }
    assert_in_range(bytes, 1, MOST_BYTES);
}

TEST(each_boss_has_a_piece_and_a_lift_of_its_own_over_the_places_ambience)
{
    static Scene scene = {.thing_count = 1, .things = {{.id = 1}}};
    const size_t most_bytes = 2500000;
    const MusicFiles usual = flow_music_of_match(THEME_MOSS, &scene);
    MusicFiles last = usual;
    size_t bytes = 0;
    scene.boss.thing_id = 1;
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        scene.things[0].kind = kind;
        const MusicFiles files = flow_music_of_match(THEME_MOSS, &scene);
        assert_int_equal(music_files_equal(&files, &usual), !kind_is(kind, KIND_BOSS));
        if (kind_is(kind, KIND_BOSS)) {
            assert_false(music_files_equal(&files, &last));
            assert_string_equal(files.ambience.text, usual.ambience.text);
            assert_int_equal(length_of(&files.piece), length_of(&files.lift));
            bytes += size_of(&files.piece) + size_of(&files.lift);
            last = files;
        }
    }
    assert_in_range(bytes, 1, most_bytes);
}

TEST(with_no_theme_the_seed_can_pick_any_piece)
{
    bool picked[THEME_COUNT] = {false};
    for (uint64_t seed = 0; seed < 100; seed++) {
        const MusicFiles files = flow_music_for(THEME_NONE, seed);
        Theme theme = THEME_NONE;
        assert_true(theme_named(path_stem(files.piece.text).text, &theme));
        assert_string_equal(files.lift.text, flow_music_for(theme, 0).lift.text);
        assert_contains(files.ambience.text, "dusk_ambience");
        picked[theme] = true;
    }
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        assert_int_equal(picked[theme], theme != THEME_NONE);
    }
}

TEST(the_start_follows_the_end_with_no_step_and_no_frame_lost)
{
    const int before = 100;
    const int smoothed = 128;
    for (Theme theme = THEME_DUSK; theme < THEME_COUNT; theme++) {
        const MusicFiles files = {.piece = flow_music_for(theme, 0).piece};
        Music fresh = open_music(files);
        Music looping = open_music(files);
        StereoFrame start[BLOCK];
        StereoFrame seam[BLOCK];
        music_seek(&looping, length_of(&files.piece) - before);
        music_render(&fresh, false, start, BLOCK);
        music_render(&looping, false, seam, BLOCK);
        assert_memory_equal(seam + before + smoothed, start + smoothed,
                            (size_t)(BLOCK - before - smoothed) * sizeof *start);
        assert_near(seam[before].left, seam[before - 1].left, 1e-5f);
        music_close(&fresh);
        music_close(&looping);
    }
}

/* The lift is what the whole has beyond the piece, so its gain can be read from each frame. */
TEST(the_lift_fades_in_and_out_in_time_across_the_loop)
{
    const MusicFiles files = flow_music_for(THEME_DUNES, 0);
    Music parts[] = {open_music((MusicFiles){.piece = files.piece, .lift = files.lift}),
                     open_music((MusicFiles){.piece = files.piece}),
                     open_music((MusicFiles){.piece = files.lift})};
    const float gain_after_second[] = {0, 1, 1, 0.6f, 0.2f, 0};
    float gain = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        music_seek(&parts[i], length_of(&files.piece) - (int64_t)2 * MIXER_RATE);
    }
    for (int block = 0; block < COUNT_OF(gain_after_second) * BLOCKS_A_SECOND; block++) {
        const int second = block / BLOCKS_A_SECOND;
        StereoFrame whole[BLOCK];
        StereoFrame piece[BLOCK];
        StereoFrame lift[BLOCK];
        music_render(&parts[0], second == 1 || second == 2, whole, BLOCK);
        music_render(&parts[1], false, piece, BLOCK);
        music_render(&parts[2], false, lift, BLOCK);
        for (int i = 0; i < BLOCK; i++) {
            if (absf(lift[i].left) > 0.005f) {
                const float now = (whole[i].left - piece[i].left) / lift[i].left;
                assert_near(now, gain, 0.02f);
                gain = now;
            }
        }
        if ((block + 1) % BLOCKS_A_SECOND == 0) {
            assert_near(gain, gain_after_second[second], 0.02f);
        }
    }
    for (int i = 0; i < COUNT_OF(parts); i++) {
        music_close(&parts[i]);
    }
}

TEST(a_missing_or_damaged_file_is_refused_or_plays_within_full_scale)
{
    Error error;
    Music music;
    const Path folder = sandbox_make();
    MusicFiles files = flow_music_for(THEME_CITY, 0);
    Source whole;
    assert_true(source_read(&whole, files.ambience.text, &error));
    files.ambience = path_join(folder.text, "rain.ogg");
    assert_false(music_open(&music, &files, &error));
    assert_contains(error.text, "rain.ogg: cannot play this music: No such file");
    assert_true(files_write_atomically(files.ambience.text, whole.text, 100, &error));
    assert_false(music_open(&music, &files, &error));
    assert_contains(error.text, "rain.ogg: cannot play this music: it is not a whole Ogg");

    whole.text[whole.size / 8] ^= 1;
    assert_true(files_write_atomically(files.ambience.text, whole.text, whole.size / 3, &error));
    music = open_music((MusicFiles){.ambience = files.ambience});
    float last_second_peak = 0;
    for (int block = -20 * BLOCKS_A_SECOND; block < BLOCKS_A_SECOND; block++) {
        StereoFrame frames[BLOCK];
        music_render(&music, false, frames, BLOCK);
        assert_near(frames[0].left, 0, 1);
        last_second_peak = block < 0 ? 0 : maxf(last_second_peak, frames[0].left);
    }
    assert_true(last_second_peak > 0);
    music_close(&music);
    source_free(&whole);
    sandbox_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_theme_has_two_minutes_and_a_lift_as_long_within_the_budget),
        cmocka_unit_test(each_boss_has_a_piece_and_a_lift_of_its_own_over_the_places_ambience),
        cmocka_unit_test(with_no_theme_the_seed_can_pick_any_piece),
        cmocka_unit_test(the_start_follows_the_end_with_no_step_and_no_frame_lost),
        cmocka_unit_test(the_lift_fades_in_and_out_in_time_across_the_loop),
        cmocka_unit_test(a_missing_or_damaged_file_is_refused_or_plays_within_full_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
