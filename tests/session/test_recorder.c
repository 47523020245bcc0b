#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "game/modes/modes.h"
#include "nav/auto_place.h"
#include "platform/storage/spool.h"
#include "session/recorder.h"
#include "support/film.h"
#include "support/stage.h"
#include "support/zone_files.h"

enum {
    BYTES_A_MINUTE = 500 * 1000,
    SEEK_MS = 100,
};

typedef struct {
    Replay *replay;
    int frames, last_kill;
    int scores[MAX_SEATS];
} Screening;

static Diagnostics said;
static ReplayFrame played;

static void check_frame(void *context, const ReplayFrame *frame)
{
    Screening *screening = context;
    const int number = screening->frames++;
    assert_true(replay_read(screening->replay, number, &played, &said.error));
    assert_frames_alike(&played, frame);
    if (frame->scene.tick == 1) {
        assert_levels_alike(played.level, frame->level);
        assert_int_equal(played.level->world.edge_count, frame->level->world.edge_count);
    }
    for (int i = 0; i < frame->scene.events.count; i++) {
        if (frame->scene.events.items[i].kind == EVENT_KILL && screening->last_kill != number) {
            assert_int_equal(replay_next_kill(screening->replay, screening->last_kill), number);
            screening->last_kill = number;
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        screening->scores[seat] = frame->scene.seats[seat].tally.score;
    }
}

static off_t size_of(const Path *path)
{
    struct stat status;
    assert_int_equal(stat(path->text, &status), 0);
    return status.st_size;
}

/* Bots play the same match twice: once to record it, and once to compare. */
static void assert_replays_exactly(const Film *film)
{
    const Path path = scratch_path("bots.replay");
    said = (Diagnostics){0};
    Recorder *recorder = recorder_start(path.text, RECORD_FLAT_OUT);
    film_bots(film, film_record, recorder);
    assert_true(recorder_close(recorder, &said));

    Screening screening = {replay_open(path.text, &said), .last_kill = -1};
    assert_non_null(screening.replay);
    film_bots(film, check_frame, &screening);
    const ReplaySummary *summary = replay_summary(screening.replay);
    assert_true(summary->decided && summary->seated == 0xf && said.warning_count == 0);
    assert_int_equal(summary->frames, screening.frames);
    assert_memory_equal(summary->scores, screening.scores, sizeof screening.scores);
    assert_int_equal(replay_next_kill(screening.replay, screening.last_kill), -1);
    assert_true(size_of(&path) * SECONDS(60) <= (off_t)BYTES_A_MINUTE * screening.frames);
    replay_close(screening.replay);
}

static Level built_in(const char *name)
{
    Reading reading = {0};
    Level level;
    assert_true(zone_file_load(&level, path_join("data/zones", name).text, &reading));
    reading_free(&reading);
    return level;
}

TEST(every_mode_replays_as_it_was_played)
{
    Draft draft = {0};
    Level level;
    draft_at_random(&draft, LEVEL_MIXED, 3);
    assert_true(level_build_playable(&level, &draft, "random", &said));
    static const char *const OWN_ZONES[MODE_COUNT] = {[MODE_TRAINING] = "training.tmx",
                                                      [MODE_BALL] = "ball-skybowl.tmx",
                                                      [MODE_RACE] = "race-4-changeover.tmx"};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Level own = OWN_ZONES[mode] ? built_in(OWN_ZONES[mode]) : (Level){0};
        Level *venue = OWN_ZONES[mode] ? &own : &level;
        assert_true(level_supports(venue, mode));
        assert_replays_exactly(&(Film){venue, 1, {mode, .tick_limit = SECONDS(15), .seed = 1}, 4});
        level_free(&own);
    }
    level_free(&level);
    draft_free(&draft);
}

TEST(variants_waves_and_ghosts_replay_as_they_were_played)
{
    Level keep = built_in("keep.tmx");
    Rules rules = {MODE_SURVIVAL, .tick_limit = SECONDS(12), .seed = 1,
                   .variants[VARIANT_SURPRISE] = EVERY_SEAT};
    assert_replays_exactly(&(Film){&keep, 1, rules, 4});
    assert_true(played.scene.waves.size > 0 && played.scene.rules.surprises != 0);
    rules.mode = MODE_CUP;
    rules.variants[VARIANT_HOT_POTATO] = EVERY_SEAT;
    assert_replays_exactly(&(Film){&keep, 1, rules, 4});
    level_free(&keep);
}

TEST(each_boss_and_guard_replays_as_it_was_fought)
{
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (!kind_is(kind, KIND_BOSS)) {
            continue;
        }
        Draft draft = {0};
        Level level;
        draft_lair(&draft, kind);
        for (EntityKind guard = ENTITY_FIGHTER; guard <= ENTITY_WASP; guard++) {
            draft_put(&draft, (Placement){guard, .position = tile_box(26, 9).min});
        }
        assert_true(level_build_playable(&level, &draft, "lair", &said));
        assert_replays_exactly(
            &(Film){&level, 1, {MODE_RAID, .tick_limit = SECONDS(12), .seed = 1}, 4});
        assert_true(played.scene.boss.thing_id != 0);
        level_free(&level);
        draft_free(&draft);
    }
}

TEST(a_cup_replays_with_each_rounds_zone)
{
    Level levels[] = {built_in("00.dat"), built_in("atrium.tmx")};
    assert_replays_exactly(
        &(Film){levels, 2, {MODE_CUP, .teams = true, .score = 2, .seconds = 5, .seed = 1}, 4});
    assert_true(played.scene.rules.carried.rounds > 0);
    level_free(&levels[0]);
    level_free(&levels[1]);
}

static void record_made_up(Recorder *recorder, int frames)
{
    said = (Diagnostics){0};
    for (int number = 0; number < frames; number++) {
        film_record(recorder, made_up_frame(number % MADE_UP_SECOND_LEVEL));
    }
}

TEST(seeking_in_ten_minutes_is_quick)
{
    const Path path = scratch_path("long.replay");
    Recorder *recorder = recorder_start(path.text, RECORD_FLAT_OUT);
    record_made_up(recorder, SECONDS(600));
    assert_true(recorder_close(recorder, &said));
    Replay *replay = replay_open(path.text, &said);
    for (int number = SECONDS(600) - 1; number > 0; number -= SECONDS(20)) {
        const clock_t start = clock();
        assert_true(replay_read(replay, number, &played, &said.error));
        assert_true(clock() - start < SEEK_MS * CLOCKS_PER_SEC / 1000);
        assert_frames_alike(&played, made_up_frame(number % MADE_UP_SECOND_LEVEL));
    }
    replay_close(replay);
}

TEST(a_full_disk_costs_the_rest_of_the_recording)
{
    const Path path = scratch_path("full.replay");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){16 * 1024, usual.rlim_max});
    Recorder *recorder = recorder_start(path.text, RECORD_LIVE);
    record_made_up(recorder, SECONDS(60));
    recorder_report(recorder, &said);
    const bool whole = recorder_close(recorder, &said);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(whole);
    assert_int_equal(said.warning_count, 1);
    assert_contains(said.warnings[0].text, "full.replay: recording has stopped: File too large");

    Replay *replay = replay_open(path.text, &said);
    assert_non_null(replay);
    assert_true(replay_summary(replay)->cut_short);
    replay_close(replay);
}

TEST(a_file_that_cannot_be_made_is_one_warning)
{
    const Path obstacle = scratch_write("obstacle", "");
    Recorder *recorder = recorder_start(path_join(obstacle.text, "a.replay").text, RECORD_FLAT_OUT);
    record_made_up(recorder, SECONDS(10));
    assert_false(recorder_close(recorder, &said));
    assert_int_equal(said.warning_count, 1);
    assert_contains(said.warnings[0].text, "recording has stopped: Not a directory");
}

TEST(no_frames_make_no_file)
{
    const Path path = scratch_path("nothing.replay");
    assert_true(recorder_close(recorder_start(path.text, RECORD_LIVE), &said));
    assert_int_equal(access(path.text, F_OK), -1);
}

/* Opening a pipe that nobody reads waits for ever, as a stuck disk would. */
static Path stuck_file(const char *name)
{
    const Path path = scratch_path(name);
    assert_int_equal(mkfifo(path.text, S_IRUSR | S_IWUSR), 0);
    return path;
}

static int drain(const Path *path)
{
    const int pipe = open(path->text, O_RDONLY);
    int total = 0;
    for (char byte = 0; read(pipe, &byte, 1) == 1;) {
        total++;
    }
    close(pipe);
    return total;
}

TEST(a_stuck_disk_holds_up_no_frame)
{
    const Path path = stuck_file("stuck.replay");
    Recorder *recorder = recorder_start(path.text, RECORD_LIVE);
    record_made_up(recorder, SECONDS(20));
    recorder_finish(recorder);
    assert_false(recorder_is_done(recorder));
    assert_true(drain(&path) > 1000);
    assert_true(recorder_close(recorder, &said));
}

static bool copy_piece(const Bytes *piece, Bytes *output)
{
    bytes_append(output, piece->data, piece->size);
    return true;
}

TEST(a_queue_that_overflows_keeps_what_came_before)
{
    const Path path = stuck_file("overflowing");
    Spool *spool = spool_open(path.text, (SpoolOptions){copy_piece, .capacity = 25});
    for (int i = 0; i < 4; i++) {
        spool_add(spool, (Bytes){NEW_ARRAY(uint8_t, 10), 10, 10});
    }
    assert_true(spool_has_failed(spool, &said.error));
    assert_string_equal(said.error.text, "the disk is too slow");
    assert_int_equal(drain(&path), 20);
    assert_false(spool_close(spool, &said.error));
}

/* Keeps the rock of some frames, to compare after seeking back to them. */
enum {
    ROCK_SAMPLES = 20,
    ROCK_SAMPLE_TICKS = 61
};

static BrokenShards rock_samples[ROCK_SAMPLES];

static void record_and_sample(void *recorder, const ReplayFrame *frame)
{
    const int number = frame->scene.tick - 1;
    film_record(recorder, frame);
    if (number % ROCK_SAMPLE_TICKS == 0 && number / ROCK_SAMPLE_TICKS < ROCK_SAMPLES) {
        rock_samples[number / ROCK_SAMPLE_TICKS] = frame->scene.broken;
    }
}

TEST(a_seek_shows_the_rock_as_it_was)
{
    const Stage *stage = stage_wild(LEVEL_MIXED, 0, (Rules){.seed = 1});
    const Film film = {
        &stage->level, 1, {.tick_limit = ROCK_SAMPLES * ROCK_SAMPLE_TICKS}, .seats = 4};
    const Path path = scratch_path("rock.replay");
    Recorder *recorder = recorder_start(path.text, RECORD_FLAT_OUT);
    film_bots(&film, record_and_sample, recorder);
    assert_true(recorder_close(recorder, &said));
    Replay *replay = replay_open(path.text, &said);
    assert_true(rock_samples[ROCK_SAMPLES - 1].broken_count > 0);
    for (int i = ROCK_SAMPLES - 1; i >= 0; i--) {
        assert_true(replay_read(replay, i * ROCK_SAMPLE_TICKS, &played, &said.error));
        assert_int_equal(played.level->shards.count, stage->level.shards.count);
        assert_memory_equal(played.scene.broken.words, rock_samples[i].words,
                            sizeof rock_samples[i].words);
    }
    replay_close(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_replays_as_it_was_played),
        cmocka_unit_test(variants_waves_and_ghosts_replay_as_they_were_played),
        cmocka_unit_test(each_boss_and_guard_replays_as_it_was_fought),
        cmocka_unit_test(a_cup_replays_with_each_rounds_zone),
        cmocka_unit_test(seeking_in_ten_minutes_is_quick),
        cmocka_unit_test(a_full_disk_costs_the_rest_of_the_recording),
        cmocka_unit_test(a_file_that_cannot_be_made_is_one_warning),
        cmocka_unit_test(no_frames_make_no_file),
        cmocka_unit_test(a_stuck_disk_holds_up_no_frame),
        cmocka_unit_test(a_queue_that_overflows_keeps_what_came_before),
        cmocka_unit_test(a_seek_shows_the_rock_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
