/* From launch to a match, its end and the next, and the zones that a player brings. */
#include <signal.h>

#include "screens/match/tapping.h"
#include "support/couch.h"

static const char SMALL[] = "480x270";
static const char MISSION[] = "NAME Task\nSPAWN 128 192\nSPAWN 192 192\nEXIT 512 128\n";

/* Long enough for a save to be noticed. */
enum {
    RELOAD_TICKS = 30
};

static const char *zone_name(const Couch *couch)
{
    return couch_status(couch)->level->info.name;
}

static void three_presses_start_a_match_for_two(void **state)
{
    static const SDL_Scancode FIRST_PRESSES[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_F};
    Couch *couch = *state;
    for (int i = 0; i < COUNT_OF(FIRST_PRESSES); i++) {
        couch_launch(couch, "--size", SMALL);
        couch_key(couch, FIRST_PRESSES[i]);
        couch_key(couch, SDL_SCANCODE_COMMA);
        assert_int_equal(couch_sees(couch, "Thrust"), 2);
        couch_key(couch, FIRST_PRESSES[i]);
        assert_screen(couch, ZONE_SCREEN);
        assert_int_equal(lobby_count(&couch_status(couch)->lobby, SEAT_PERSON), 2);
        assert_int_equal(lobby_count(&couch_status(couch)->lobby, SEAT_BOT), 0);
        assert_string_equal(zone_name(couch), "The Wreck");
    }
}

static void someone_alone_gets_a_bot_and_choices_are_kept(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json",
                  "{\"last\": {\"mode\": \"deathmatch\", \"score\": 4}}");
    couch_launch(couch, "--size", SMALL);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_true(couch_sees(couch, "An easy bot"));
    couch_pick_zone(couch, "Caldera");
    couch_click(couch, "RULES");
    couch_choose(couch, NULL, 0);
    couch_click(couch, "BACK");
    couch_click(couch, "START");
    assert_int_equal(lobby_count(&couch_status(couch)->lobby, SEAT_BOT), 1);
    const Hash chosen = couch_status(couch)->level->hash;
    assert_string_not_equal(zone_name(couch), "The Wreck");

    couch_launch(couch, "--size", SMALL);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_int_equal(couch_status(couch)->level->hash, chosen);
    assert_int_equal(couch_status(couch)->lobby.rules.score, 5);
}

static void ships_and_variants_outlast_a_change_of_mode(void **state)
{
    static const SeatShips ONE_OF_EACH = {0, 1, 2, 3, 1, 2, 3, 0};
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--ship", "moth", "--variant", "stay-aboard@2");
    couch_key(couch, SDL_SCANCODE_RETURN);
    couch_click(couch, "RULES");
    assert_true(couch_sees(couch, "Moth"));
    couch_click(couch, "USUAL SHIP");
    assert_true(couch_sees(couch, "dealt by seat"));
    couch_click(couch, "BACK");
    couch_pick_mode(couch, MODE_HEIST);
    couch_click(couch, "START");
    const Rules *rules = &couch_status(couch)->scene->rules;
    assert_int_equal(rules->mode, MODE_HEIST);
    assert_memory_equal(rules->ships, ONE_OF_EACH, sizeof ONE_OF_EACH);
    assert_int_equal(rules->variants[VARIANT_STAY_ABOARD], 1 << 1);

    couch_launch(couch, "--size", SMALL);
    couch_key(couch, SDL_SCANCODE_RETURN);
    rules = &couch_status(couch)->lobby.rules;
    assert_memory_equal(rules->ships, ONE_OF_EACH, sizeof ONE_OF_EACH);
    assert_int_equal(rules->variants[VARIANT_STAY_ABOARD], 0);
}

static void play_to_the_kill_cam(Couch *couch)
{
    couch_launch(couch, "--size", SMALL, "--zone", "00", "--bots", "1", "--score", "1", "--seed",
                 "1");
    couch_wait_for(couch, KILL_CAM_SCREEN);
}

static void the_kill_cam_is_skipped_and_one_press_is_a_rematch(void **state)
{
    Couch *couch = *state;
    play_to_the_kill_cam(couch);
    assert_true(couch_sees(couch, "finishes Player 1"));
    couch_key(couch, SDL_SCANCODE_F);
    couch_key(couch, SDL_SCANCODE_F);
    assert_screen(couch, RESULTS_SCREEN);
    couch_wait(couch, TAPPING_PAUSE_TICKS);
    assert_true(couch_sees(couch, " wins"));
    couch_key(couch, SDL_SCANCODE_F);
    assert_screen(couch, ZONE_SCREEN);
    assert_int_equal(couch_status(couch)->scene->phase, PHASE_COUNTDOWN);
    assert_int_equal(couch_status(couch)->scene->seats[1].tally.score, 0);
}

static void fire_left_over_from_the_fight_does_not_resume(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--zone", "00");
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    couch_key(couch, SDL_SCANCODE_COMMA);
    couch_key(couch, SDL_SCANCODE_H);
    assert_screen(couch, PAUSE_SCREEN);
    couch_wait_for(couch, PAUSE_SCREEN);
    couch_key(couch, SDL_SCANCODE_COMMA);
    assert_screen(couch, ZONE_SCREEN);
}

static void a_finished_mission_is_saved_beside_times_from_elsewhere(void **state)
{
    Couch *couch = *state;
    const Path zone = couch_write_corridor(couch, "errand", MISSION);
    couch_launch(couch, "--size", SMALL, "--zone", zone.text, "--players", "1");
    sandbox_write(&couch->folder, "progress.json",
                  "{\"version\": 1, \"best_ticks\": {\"Other\": 77}}");
    desk_key(&couch->desk, SDL_SCANCODE_D, true);
    couch_wait_for(couch, RESULTS_SCREEN);
    assert_true(couch_sees(couch, "a new best"));
    assert_false(couch_sees(couch, "most "));

    couch_launch(couch, "--size", SMALL, "--zone", zone.text);
    assert_in_range(progress_best_ticks(&couch->app->progress, app_mission(couch->app)), 1,
                    SECONDS(5));
    assert_int_equal(progress_best_ticks(&couch->app->progress, &(Mission){.old_title = "Other"}),
                     77);
}

static void raid_opens_on_the_first_unfinished_mission(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "progress.json",
                  "{\"version\": 1, \"best_ticks\": {\"First Light\": 6000}}");
    couch_launch(couch, NULL);
    couch_key(couch, SDL_SCANCODE_RETURN);
    couch_pick_mode(couch, MODE_RAID);
    assert_string_equal(zone_name(couch), "The Long Lift");
    couch_pick_zone(couch, "First Light");
    assert_true(couch_sees(couch, "best time 1:40"));
}

static void a_save_reloads_and_a_broken_one_keeps_the_level(void **state)
{
    Couch *couch = *state;
    const Path zone = couch_write_corridor(couch, "draft", "NAME First\n");
    couch_launch(couch, "--zone", zone.text);
    sandbox_write(&zone, "entities.dat", "NAME Second draft\n");
    couch_wait(couch, RELOAD_TICKS);
    assert_string_equal(zone_name(couch), "Second draft");
    assert_screen(couch, ZONE_SCREEN);

    sandbox_write(&zone, "entities.dat", "NAME Third\nPIZZA here\n");
    couch_wait(couch, RELOAD_TICKS);
    assert_true(couch_sees(couch, "entities.dat:2: "));
    assert_string_equal(zone_name(couch), "Second draft");
    assert_true(couch_status(couch)->scene->tick > RELOAD_TICKS);

    sandbox_write(&zone, "entities.dat", "NAME Fourth\n");
    couch_wait(couch, RELOAD_TICKS);
    assert_false(couch_sees(couch, "entities.dat"));
    assert_string_equal(zone_name(couch), "Fourth");
}

static void a_dropped_zone_plays_and_a_bad_one_says_why(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, NULL);
    couch_drop(couch, couch_write_corridor(couch, "errand", MISSION).text);
    assert_screen(couch, ZONE_SCREEN);
    assert_int_equal(couch_status(couch)->scene->rules.mode, MODE_RAID);

    couch_drop(couch, sandbox_write(&couch->folder, "bad.dat", "1\n0 0 9\n").text);
    assert_true(couch_sees(couch, "bad.dat:2: "));
    assert_screen(couch, ZONE_SCREEN);
    assert_string_equal(zone_name(couch), "Task");
}

static void a_drop_ends_the_kill_cam_before_the_next_frame(void **state)
{
    Couch *couch = *state;
    play_to_the_kill_cam(couch);
    couch_drop(couch, couch_write_corridor(couch, "next", "NAME Next\n").text);
    assert_false(couch_sees(couch, "FINAL KILL"));
    assert_screen(couch, ZONE_SCREEN);
}

static void one_bad_file_among_own_zones_hides_no_others(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json", "{\"last\": {\"zone\": \"Before\"}}");
    couch_write_corridor(couch, "zones/a", "NAME Before\n");
    sandbox_write(&couch->folder, "zones/b.dat", "1\n0 0 9\n");
    couch_launch(couch, NULL);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_string_equal(zone_name(couch), "Before");
    couch_write_corridor(couch, "zones/c", "NAME After\n");
    couch_pick_zone(couch, "After");
    assert_string_equal(zone_name(couch), "After");
    assert_true(couch_sees(couch, "b.dat:2: "));
}

static void assert_quits(Couch *couch, Delegate screen, bool by_signal)
{
    assert_screen(couch, screen);
    if (by_signal) {
        raise(SIGINT);
    } else {
        SDL_PushEvent(&(SDL_Event){SDL_QUIT});
    }
    couch_wait(couch, 1);
    assert_true(couch->app->quit);
    assert_int_equal(couch_quit(couch), EXIT_SUCCESS);
}

static void closing_the_window_or_ctrl_c_quits_from_any_screen(void **state)
{
    const Delegate over_a_match[] = {OPTIONS_SCREEN, CONTROLS_SCREEN, KEY_TEST_SCREEN, NAMES_SCREEN,
                                     MESSAGE_SCREEN};
    Couch *couch = *state;
    /* SDL leaves the signal alone if it is ignored, as it is in a shell's background jobs. */
    signal(SIGINT, SIG_DFL);
    couch_launch(couch, "--size", SMALL);
    assert_quits(couch, TITLE_SCREEN, true);
    couch_launch(couch, "--size", SMALL);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_quits(couch, LOBBY_SCREEN, false);
    play_to_the_kill_cam(couch);
    assert_quits(couch, KILL_CAM_SCREEN, true);
    play_to_the_kill_cam(couch);
    couch_wait_for(couch, RESULTS_SCREEN);
    assert_quits(couch, RESULTS_SCREEN, false);
    for (int i = 0; i < COUNT_OF(over_a_match); i++) {
        couch_launch(couch, "--size", SMALL, "--zone", "00");
        couch_key(couch, SDL_SCANCODE_ESCAPE);
        screen_push(couch->app, over_a_match[i]);
        assert_quits(couch, over_a_match[i], i % 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(three_presses_start_a_match_for_two),
        COUCH_TEST(someone_alone_gets_a_bot_and_choices_are_kept),
        COUCH_TEST(ships_and_variants_outlast_a_change_of_mode),
        COUCH_TEST(the_kill_cam_is_skipped_and_one_press_is_a_rematch),
        COUCH_TEST(fire_left_over_from_the_fight_does_not_resume),
        COUCH_TEST(a_finished_mission_is_saved_beside_times_from_elsewhere),
        COUCH_TEST(raid_opens_on_the_first_unfinished_mission),
        COUCH_TEST(a_save_reloads_and_a_broken_one_keeps_the_level),
        COUCH_TEST(a_dropped_zone_plays_and_a_bad_one_says_why),
        COUCH_TEST(a_drop_ends_the_kill_cam_before_the_next_frame),
        COUCH_TEST(one_bad_file_among_own_zones_hides_no_others),
        COUCH_TEST(closing_the_window_or_ctrl_c_quits_from_any_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
