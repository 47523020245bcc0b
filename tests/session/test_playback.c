#include "base/path.h"
#include "session/playback.h"
#include "session/recorder.h"
#include "support/check.h"
#include "support/film.h"
#include "support/sandbox.h"

enum {
    LENGTH = 1000,
};

static const int KILLS[] = {200, 230, 700};
static Path folder, path;
static Diagnostics said;

/* Each frame's tick is its number. */
static int record(void **state)
{
    static ReplayFrame frame;
    (void)state;
    folder = sandbox_make();
    path = path_join(folder.text, "film.replay");
    frame = *made_up_frame(0);
    Recorder *recorder = recorder_start(path.text, RECORD_FLAT_OUT);
    for (int number = 0, kill = 0; number < LENGTH; number++) {
        frame.scene.tick = number;
        frame.scene.rules.carried.ticks = 50;
        frame.scene.events.count = kill < COUNT_OF(KILLS) && number == KILLS[kill];
        frame.scene.events.items[0] = (Event){EVENT_KILL, .other = 1};
        kill += frame.scene.events.count;
        film_record(recorder, &frame);
    }
    return !recorder_close(recorder, &said);
}

static int clean_up(void **state)
{
    (void)state;
    sandbox_remove(&folder);
    return 0;
}

static Playback *open_at(int number)
{
    Playback *playback = playback_open(path.text, &said);
    assert_non_null(playback);
    assert_true(playback_seek(playback, number, &said.error));
    return playback;
}

static void watch(Playback *playback, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        for (int due = playback_frames_due(playback); due > 0; due--) {
            assert_true(playback_step(playback, &said.error));
        }
    }
}

TEST(each_gear_doubles_the_speed)
{
    for (int gear = SLOWEST_GEAR, frames = 2; gear <= FASTEST_GEAR; gear++, frames *= 2) {
        Playback *playback = open_at(0);
        playback->gear = gear;
        watch(playback, 16);
        assert_int_equal(playback->frame.scene.tick, frames);
        assert_int_equal(playback->previous.tick, frames - 1);
        playback_close(playback);
    }
}

TEST(slow_motion_glides_and_a_pause_holds_it_still)
{
    Playback *playback = open_at(10);
    playback->gear = -2;
    for (int tick = 1; tick <= 9; tick++) {
        watch(playback, 1);
        assert_near((float)playback->number + playback_blend(playback, 0.5f),
                    10 + ((float)tick + 0.5f) / 4, 0.001f);
    }
    const float reached = playback_blend(playback, 1);
    playback->paused = true;
    watch(playback, 30);
    assert_int_equal(playback->number, 12);
    assert_near(playback_blend(playback, 0), reached, 0);
    playback_close(playback);
}

TEST(it_stays_within_the_replay)
{
    Playback *playback = open_at(LENGTH - 4);
    playback->gear = FASTEST_GEAR;
    watch(playback, 3);
    assert_true(playback_is_at_end(playback));
    assert_int_equal(playback->previous.tick, LENGTH - 2);
    assert_near(playback_blend(playback, 0), 1, 0);
    assert_true(playback_seek(playback, -300, &said.error));
    assert_int_equal(playback->number, 0);
    assert_int_equal(playback->previous.tick, 0);
    playback_close(playback);
}

TEST(jumps_visit_every_kill_in_both_directions)
{
    Playback *playback = open_at(0);
    for (int i = 0; i < COUNT_OF(KILLS); i++) {
        assert_int_equal(playback_find_kill(playback, 1), KILLS[i]);
        assert_true(playback_seek(playback, KILLS[i] - KILL_LEAD_FRAMES, &said.error));
    }
    assert_int_equal(playback_find_kill(playback, 1), NO_KILL);
    playback->paused = true;
    for (int i = COUNT_OF(KILLS) - 2; i >= 0; i--) {
        assert_int_equal(playback_find_kill(playback, -1), KILLS[i]);
        assert_true(playback_seek(playback, KILLS[i] - KILL_LEAD_FRAMES, &said.error));
    }
    assert_int_equal(playback_find_kill(playback, -1), NO_KILL);
    playback_close(playback);
}

TEST(going_back_while_playing_passes_a_kill_that_was_only_just_jumped_to)
{
    Playback *playback = open_at(KILLS[2] - KILL_LEAD_FRAMES);
    watch(playback, 20);
    assert_int_equal(playback_find_kill(playback, -1), KILLS[1]);
    watch(playback, KILL_LEAD_FRAMES);
    assert_int_equal(playback_find_kill(playback, -1), KILLS[2]);
    playback_close(playback);
}

TEST(a_tick_limit_counts_earlier_rounds)
{
    Playback *playback = open_at(100);
    assert_true(playback_has_reached(playback, 150));
    assert_false(playback_has_reached(playback, 151));
    assert_false(playback_has_reached(playback, 0));
    playback_close(playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gear_doubles_the_speed),
        cmocka_unit_test(slow_motion_glides_and_a_pause_holds_it_still),
        cmocka_unit_test(it_stays_within_the_replay),
        cmocka_unit_test(jumps_visit_every_kill_in_both_directions),
        cmocka_unit_test(going_back_while_playing_passes_a_kill_that_was_only_just_jumped_to),
        cmocka_unit_test(a_tick_limit_counts_earlier_rounds),
    };
    return cmocka_run_group_tests(tests, record, clean_up);
}
