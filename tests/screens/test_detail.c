/* Shedding scenery under strain, and the setting that fixes the level of detail. */
#include "support/couch.h"

/* Frames that cost `work` at high detail, and a third less with each level shed. Returns how often
 * the level changed. */
static int run_frames(Governor *governor, double work, int frames)
{
    static const double COSTS[] = {[DETAIL_HIGH] = 1, [DETAIL_MEDIUM] = 0.67, [DETAIL_LOW] = 0.45};
    int changes = 0;
    for (int frame = 0; frame < frames; frame++) {
        const Detail before = governor->detail;
        governor_count_frame(governor, (FrameLoad){work * COSTS[before], work * COSTS[before]});
        changes += governor->detail != before;
    }
    return changes;
}

TEST(scenery_goes_before_a_frame_is_late_and_comes_back_when_there_is_room)
{
    Governor governor = {0};
    assert_int_equal(run_frames(&governor, 0.8, SECONDS(60)), 0);
    assert_int_equal(run_frames(&governor, 0.95, SECONDS(0.5)), 1);
    assert_int_equal(run_frames(&governor, 0.95, SECONDS(600)), 0);
    assert_int_equal(governor.detail, DETAIL_MEDIUM);
    assert_int_equal(run_frames(&governor, 5, SECONDS(60)), 1);
    assert_int_equal(governor.detail, DETAIL_LOW);
    assert_int_equal(run_frames(&governor, 0.4, SECONDS(9)), 0);
    assert_int_equal(run_frames(&governor, 0.4, SECONDS(12)), 2);
    assert_int_equal(governor.detail, DETAIL_HIGH);
}

TEST(hitches_shed_nothing)
{
    Governor governor = {0};
    for (int second = 0; second < 60; second++) {
        assert_int_equal(run_frames(&governor, 20, 4) + run_frames(&governor, 0.6, 56), 0);
    }
}

/* Its time is spent waiting for the display, so until frames are late it seems to have plenty. */
TEST(a_gpu_that_is_too_slow_for_high_detail_is_tried_ever_more_rarely)
{
    Governor governor = {0};
    int tries = 0;
    for (int frame = 0; frame < SECONDS(600); frame++) {
        const Detail before = governor.detail;
        governor_count_frame(&governor, (FrameLoad){0.1, before == DETAIL_HIGH ? 2 : 1});
        tries += governor.detail < before;
        assert_true(governor.detail != DETAIL_LOW);
    }
    assert_int_equal(tries, 5);
}

static int triangles_seen(Couch *couch)
{
    int lines = 0;
    couch_look(couch, &lines);
    return couch->app->canvas->triangles;
}

static void each_level_draws_less_and_only_auto_follows_the_governor(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "320x200", "--zone", "citadel", "--players", "1", "--seed", "1");
    couch_wait(couch, SECONDS(1));
    App *app = couch->app;
    int seen[DETAIL_AUTO];
    app->presenter.governor.detail = DETAIL_MEDIUM;
    const int automatic = triangles_seen(couch);
    for (Detail detail = DETAIL_HIGH; detail < DETAIL_AUTO; detail++) {
        app->settings.detail = detail;
        seen[detail] = triangles_seen(couch);
    }
    assert_true(seen[DETAIL_HIGH] > seen[DETAIL_MEDIUM] && seen[DETAIL_MEDIUM] > seen[DETAIL_LOW]);
    assert_int_equal(automatic, seen[DETAIL_MEDIUM]);
    app->settings.detail = DETAIL_AUTO;
    couch->options.screenshot = "asked-for.png";
    assert_int_equal(triangles_seen(couch), seen[DETAIL_HIGH]);
    couch->options.screenshot = NULL;
}

static void options_fix_the_level_for_the_next_launch_too(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json", "{\"version\": 1, \"detail\": \"medium\"}");
    couch_launch(couch, "--size", "640x360");
    couch_click(couch, "OPTIONS");
    couch_wait_for(couch, OPTIONS_SCREEN);
    assert_true(couch_sees(couch, "Medium"));
    couch_click(couch, "DETAIL");
    assert_true(couch_sees(couch, "Low"));
    couch_launch(couch, "--size", "320x200");
    triangles_seen(couch);
    assert_int_equal(couch->app->canvas->detail, DETAIL_LOW);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenery_goes_before_a_frame_is_late_and_comes_back_when_there_is_room),
        cmocka_unit_test(hitches_shed_nothing),
        cmocka_unit_test(a_gpu_that_is_too_slow_for_high_detail_is_tried_ever_more_rarely),
        COUCH_TEST(each_level_draws_less_and_only_auto_follows_the_governor),
        COUCH_TEST(options_fix_the_level_for_the_next_launch_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
