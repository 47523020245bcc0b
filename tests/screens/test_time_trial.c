/* Racing alone: the best time, its ghost, the medals, and starting again. */
#include "game/modes/modes.h"
#include "session/ghost_files.h"
#include "support/couch.h"

static const char COURSE[] = "NAME Sprint\nSPAWN 64 192\nSPAWN 128 192\n"
                             "GATE 512 64 order=2\nGATE 256 64 order=1\n"
                             "MEDAL 64 64 GOLD delay=0.1\nMEDAL 128 64 SILVER delay=30\n";

static void launch(Couch *couch, const Path *course)
{
    couch_launch(couch, "--size", "480x270", "--zone", course->text, "--players", "1", "--bots",
                 "0", "--seed", "1");
}

/* Returns the time. */
static int run_after(Couch *couch, int dawdle_ticks)
{
    couch_wait(couch, ROUND_COUNTDOWN_TICKS + dawdle_ticks);
    desk_key(&couch->desk, SDL_SCANCODE_D, true);
    couch_wait_for(couch, RESULTS_SCREEN);
    desk_key(&couch->desk, SDL_SCANCODE_D, false);
    return couch_status(couch)->scene->seats[0].split_ticks;
}

static void only_a_better_run_takes_the_place_of_the_ghost(void **state)
{
    Couch *couch = *state;
    const Path course = couch_write_corridor(couch, "sprint", COURSE);
    launch(couch, &course);
    assert_null(time_trial_ghost(couch->app));
    const int first = run_after(couch, 60);
    assert_true(couch_sees(couch, "a new best") && couch_sees(couch, "0:30.00"));
    launch(couch, &course);
    assert_int_equal(best_run_ticks(time_trial_ghost(couch->app)), first);
    run_after(couch, 120);
    assert_true(couch_sees(couch, "+1.00 on your best"));
    launch(couch, &course);
    assert_int_equal(best_run_ticks(time_trial_ghost(couch->app)), first);
    const int best = run_after(couch, 0);
    couch_key(couch, SDL_SCANCODE_RETURN);
    couch_wait(couch, 2);
    assert_int_equal(best_run_ticks(time_trial_ghost(couch->app)), best);
    assert_int_equal(progress_best(&couch->app->progress, RECORD_RACE, app_mission(couch->app)),
                     best);
}

static void a_bad_ghost_is_named_and_left_as_it_is(void **state)
{
    Couch *couch = *state;
    const Path course = couch_write_corridor(couch, "sprint", COURSE);
    launch(couch, &course);
    run_after(couch, 60);
    const Hash level = couch_status(couch)->level->hash;
    const Path file = ghost_file_path(couch->folder.text, level);
    sandbox_write(&couch->folder, ghost_file_path(".", level).text, "mine");
    launch(couch, &course);
    assert_contains(couch->app->toasts.items[0].message.text, "not a race's ghost");
    run_after(couch, 0);
    assert_true(couch_sees(couch, "a new best"));
    Source kept;
    Error error;
    assert_true(source_read(&kept, file.text, &error));
    assert_string_equal(kept.text, "mine");
    source_free(&kept);
}

static void holding_down_and_dash_starts_again(void **state)
{
    Couch *couch = *state;
    const Path course = couch_write_corridor(couch, "sprint", COURSE);
    launch(couch, &course);
    couch_wait(couch, SECONDS(10));
    assert_true(couch_sees(couch, "start again"));
    desk_key(&couch->desk, SDL_SCANCODE_S, true);
    desk_key(&couch->desk, SDL_SCANCODE_H, true);
    couch_wait(couch, RETRY_HOLD_TICKS + 3);
    assert_int_equal(couch_status(couch)->scene->phase, PHASE_COUNTDOWN);
}

static void one_person_races_alone_from_the_title(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "480x270");
    couch->app->settings.last_bots = 2;
    couch_click(couch, "RACE");
    assert_true(couch_sees(couch, "First home"));
    couch_click(couch, "START");
    assert_screen(couch, ZONE_SCREEN);
    assert_int_equal(lobby_seats_taken(&couch_status(couch)->lobby), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(only_a_better_run_takes_the_place_of_the_ghost),
        COUCH_TEST(a_bad_ghost_is_named_and_left_as_it_is),
        COUCH_TEST(holding_down_and_dash_starts_again),
        COUCH_TEST(one_person_races_alone_from_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
