/* What follows the end of a match: the slow replay, the results and the evening's table. */
#include "screens/match/tapping.h"

#include "support/couch.h"

static const char SMALL[] = "480x270";

enum {
    TAP_TICKS = TICKS_PER_SECOND / 4
};

/* With the pad's button, or if it is NULL with the key. */
static void tap(Couch *couch, SDL_Joystick *pad, int control)
{
    const int began = couch->app->ticks;
    if (pad) {
        couch_button(couch, pad, control);
    } else {
        couch_key(couch, (SDL_Scancode)control);
    }
    couch_wait(couch, TAP_TICKS - (couch->app->ticks - began));
}

static void tap_through_the_end(Couch *couch, SDL_Joystick *pad, int control)
{
    int kill_cam_ticks = 0;
    while (!screen_is(couch->app, RESULTS_SCREEN)) {
        assert_true(couch->app->ticks < SECONDS(300));
        tap(couch, pad, control);
        kill_cam_ticks += screen_is(couch->app, KILL_CAM_SCREEN) ? TAP_TICKS : 0;
    }
    assert_true(kill_cam_ticks >= SECONDS(4));
    for (int taps = 0; taps < 20; taps++) {
        tap(couch, pad, control);
        assert_screen(couch, RESULTS_SCREEN);
    }
    assert_true(couch_sees(couch, "Let go"));
    couch_wait(couch, TAPPING_PAUSE_TICKS);
    assert_false(couch_sees(couch, "Let go"));
    tap(couch, pad, control);
    assert_screen(couch, ZONE_SCREEN);
}

static void launch_duel(Couch *couch)
{
    couch_launch(couch, "--size", SMALL, "--zone", "00", "--bots", "1", "--score", "1", "--seed",
                 "1");
}

static void tapping_a_key_skips_nothing_and_the_table_counts_the_rematch(void **state)
{
    Couch *couch = *state;
    launch_duel(couch);
    tap_through_the_end(couch, NULL, SDL_SCANCODE_F);
    couch_wait_for(couch, RESULTS_SCREEN);
    assert_true(couch_sees(couch, "WINS TONIGHT") && couch_sees(couch, "2 played"));
}

static void nor_does_tapping_a_pad(void **state)
{
    Couch *couch = *state;
    launch_duel(couch);
    SDL_Joystick *pad = desk_plug_gamepad(&couch->desk, "Pad");
    tap_through_the_end(couch, pad, SDL_CONTROLLER_BUTTON_A);
}

static void a_winning_goal_and_a_winning_capture_are_shown_again(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--zone", "ball-skybowl", "--bots", "1", "--score", "1",
                 "--seed", "1");
    couch_wait_for(couch, KILL_CAM_SCREEN);
    assert_true(couch_sees(couch, "WINNING GOAL") && couch_sees(couch, " scores"));
    couch_launch(couch, "--size", SMALL, "--zone", "docks", "--mode", "heist", "--bots", "1",
                 "--score", "1", "--seed", "1");
    couch_wait_for(couch, KILL_CAM_SCREEN);
    assert_true(couch_sees(couch, "WINNING CAPTURE") && couch_sees(couch, "the core home"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(tapping_a_key_skips_nothing_and_the_table_counts_the_rematch),
        COUCH_TEST(nor_does_tapping_a_pad),
        COUCH_TEST(a_winning_goal_and_a_winning_capture_are_shown_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
