/* Pads, keys, the display and sound, as they show through the screens. */
#include "platform/clock.h"

#include "app/played_game.h"
#include "support/couch.h"

static const char SMALL[] = "480x270";
static const char QUICK_MATCH[] =
    "{\"last\": {\"zone\": \"00\", \"mode\": \"deathmatch\", \"score\": 1}}";

enum {
    A = SDL_CONTROLLER_BUTTON_A,
    B = SDL_CONTROLLER_BUTTON_B,
    X = SDL_CONTROLLER_BUTTON_X,
    START = SDL_CONTROLLER_BUTTON_START,
};

static int shots_of(const Couch *couch, int seat)
{
    return couch_status(couch)->scene->seats[seat].tally.shots;
}

static void one_pad_plays_from_the_title_through_results_to_quit(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json", QUICK_MATCH);
    couch_launch(couch, "--size", SMALL);
    SDL_Joystick *pad = desk_plug_gamepad(&couch->desk, "Pad");
    couch_button(couch, pad, A);
    assert_true(couch_sees(couch, "Pad 1"));
    couch_button(couch, pad, START);
    couch_wait(couch, COUNTDOWN_TICKS);
    couch_button(couch, pad, X);
    assert_int_equal(shots_of(couch, 0), 1);
    couch_button(couch, pad, START);
    couch_wait_for(couch, PAUSE_SCREEN);
    couch_button(couch, pad, B);
    match_set_autopilot(couch->app->played.game.match, SKILL_HARD);
    couch_wait_for(couch, RESULTS_SCREEN);
    couch_choose(couch, pad, -1);
    assert_screen(couch, TITLE_SCREEN);
    couch_choose(couch, pad, -2);
    assert_true(couch->app->quit);
}

/* Plugs the second one in at the lobby. */
static void start_with_twin_pads(Couch *couch, SDL_Joystick *pads[2])
{
    sandbox_write(&couch->folder, "config.json", QUICK_MATCH);
    couch_launch(couch, "--size", SMALL);
    pads[0] = desk_plug_gamepad(&couch->desk, "Twin");
    couch_button(couch, pads[0], A);
    pads[1] = desk_plug_gamepad(&couch->desk, "Twin");
    couch_button(couch, pads[1], START);
    assert_screen(couch, LOBBY_SCREEN);
    couch_button(couch, pads[0], A);
    couch_wait(couch, COUNTDOWN_TICKS);
}

static void a_dropped_pad_pauses_and_gets_its_player_back(void **state)
{
    Couch *couch = *state;
    SDL_Joystick *pads[2];
    start_with_twin_pads(couch, pads);
    desk_unplug(&couch->desk, pads[1]);
    couch_wait(couch, 2);
    assert_screen(couch, PAUSE_SCREEN);
    const int tick = couch_status(couch)->scene->tick;
    couch_wait_for(couch, PAUSE_SCREEN);
    assert_true(couch_sees(couch, "Plug the gamepad"));
    assert_true(couch_sees(couch, "Player 2's gamepad was disconnected"));
    assert_int_equal(couch_status(couch)->scene->tick, tick);

    pads[1] = desk_plug_gamepad(&couch->desk, "Twin");
    assert_false(couch_sees(couch, "Plug the gamepad"));
    couch_button(couch, pads[1], START);
    couch_button(couch, pads[1], X);
    assert_int_equal(shots_of(couch, 0), 0);
    assert_int_equal(shots_of(couch, 1), 1);

    couch_button(couch, pads[0], START);
    couch_wait_for(couch, PAUSE_SCREEN);
    couch_choose(couch, pads[0], -1);
    assert_true(couch->app->quit);
}

static void a_rematch_waits_for_a_pad_that_dropped_at_the_results(void **state)
{
    Couch *couch = *state;
    SDL_Joystick *pads[2];
    start_with_twin_pads(couch, pads);
    match_set_autopilot(couch->app->played.game.match, SKILL_HARD);
    couch_wait_for(couch, RESULTS_SCREEN);
    desk_unplug(&couch->desk, pads[1]);
    couch_button(couch, pads[0], A);
    couch_wait(couch, 2);
    assert_screen(couch, PAUSE_SCREEN);
}

static void an_unmapped_joystick_plugged_in_mid_match_takes_a_player(void **state)
{
    enum {
        FIRE = 0,
        PAUSE = 3
    };
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--zone", "00");
    couch_wait(couch, COUNTDOWN_TICKS);
    couch_key(couch, SDL_SCANCODE_W);
    SDL_Joystick *stick = desk_plug_joystick(&couch->desk, "Stick");
    couch_button(couch, stick, FIRE);
    couch_button(couch, stick, FIRE);
    assert_int_equal(shots_of(couch, 0), 0);
    assert_true(shots_of(couch, 1) > 0);
    couch_button(couch, stick, PAUSE);
    assert_screen(couch, PAUSE_SCREEN);
    assert_true(couch_sees(couch, "Choose"));
}

static void open_options(Couch *couch)
{
    couch_launch(couch, "--zone", "00");
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    couch_choose(couch, NULL, 1);
    assert_screen(couch, OPTIONS_SCREEN);
}

static void a_rebinding_is_saved_and_a_clash_pointed_out(void **state)
{
    enum {
        TO_FIRE = 6
    };
    Couch *couch = *state;
    open_options(couch);
    couch_choose(couch, NULL, -3);
    couch_choose(couch, NULL, TO_FIRE);
    couch_key(couch, SDL_SCANCODE_COMMA);
    assert_true(couch_sees(couch, "Clash: , is also player 2's fire"));
    couch_choose(couch, NULL, 0);
    couch_key(couch, SDL_SCANCODE_SPACE);
    assert_false(couch_sees(couch, "Clash"));
    couch_key(couch, SDL_SCANCODE_RIGHT);
    couch_key(couch, SDL_SCANCODE_RIGHT);
    couch_choose(couch, NULL, 2);

    couch_launch(couch, "--size", SMALL, "--zone", "00");
    couch_wait(couch, COUNTDOWN_TICKS);
    couch_key(couch, SDL_SCANCODE_F);
    assert_int_equal(shots_of(couch, 0), 0);
    couch_key(couch, SDL_SCANCODE_SPACE);
    assert_int_equal(shots_of(couch, 0), 1);
    assert_int_equal(
        bindings_get(&couch->app->settings.bindings, (BindingSlot){.action = ACTION_DASH}).kind,
        BIND_NONE);
}

static void a_rebinding_ends_when_its_screen_is_taken_away(void **state)
{
    Couch *couch = *state;
    open_options(couch);
    couch_choose(couch, NULL, -3);
    couch_choose(couch, NULL, 2);
    match_set_paused(couch->app->played.game.match, false);
    couch_wait_for(couch, ZONE_SCREEN);
    couch_key(couch, SDL_SCANCODE_F);
    assert_int_equal(
        bindings_get(&couch->app->settings.bindings, (BindingSlot){.action = ACTION_LEFT}).index,
        SDL_SCANCODE_A);
}

static void the_key_test_shows_keys_until_focus_is_lost(void **state)
{
    Couch *couch = *state;
    open_options(couch);
    couch_choose(couch, NULL, -2);
    desk_key(&couch->desk, SDL_SCANCODE_H, true);
    desk_key(&couch->desk, SDL_SCANCODE_SPACE, true);
    couch_wait(couch, 2);
    assert_true(couch_sees(couch, "Keys down: 2"));
    desk_lose_focus(&couch->desk);
    assert_true(couch_sees(couch, "Keys down: 0"));
}

static void names_are_typed_or_picked_and_cut_between_letters(void **state)
{
    Couch *couch = *state;
    open_options(couch);
    couch_choose(couch, NULL, -4);
    couch_choose(couch, NULL, 0);
    couch_type(couch, " ééééééééé");
    couch_type(couch, "ééééééééé");
    couch_key(couch, SDL_SCANCODE_BACKSPACE);
    couch_type(couch, " ");
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_string_equal(couch_status(couch)->lobby.seats[0].name, "éééééééééééééé");

    SDL_Joystick *pad = desk_plug_gamepad(&couch->desk, "Pad");
    couch_key(couch, SDL_SCANCODE_DOWN);
    couch_key(couch, SDL_SCANCODE_RETURN);
    input_offer_pads(couch->app->devices, false);
    couch_choose(couch, pad, 1);
    couch_choose(couch, pad, -1);
    couch_choose(couch, pad, 2);
    couch_choose(couch, pad, 2);
    couch_button(couch, pad, START);
    couch_launch(couch, "--size", SMALL, "--zone", "00");
    assert_string_equal(couch_status(couch)->lobby.seats[1].name, "KA");
}

static void a_match_runs_at_one_speed_on_any_display(void **state)
{
    static const int RATES[] = {30, 60, 144, 1000};
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--zone", "00");
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Pacer pacer = {0};
        const int before = couch_status(couch)->scene->tick;
        for (int frame = 0; frame <= 5 * RATES[i]; frame++) {
            couch_wait(couch, pacer_advance(&pacer, 1 + (double)frame / RATES[i],
                                            played_game_tick_rate(couch->app)));
            assert_true(pacer_blend(&pacer) >= 0 && pacer_blend(&pacer) <= 1);
        }
        assert_in_range(couch_status(couch)->scene->tick - before, SECONDS(5), SECONDS(5) + 1);
    }
}

static void an_absurd_saved_window_size_fits_the_desktop(void **state)
{
    static const char *const SETTINGS[] = {"{\"window\": {\"width\": 16384, \"height\": 16384}}",
                                           "{\"window\": {\"width\": -5, \"height\": 1e12}}"};
    Couch *couch = *state;
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        sandbox_write(&couch->folder, "config.json", SETTINGS[i]);
        couch_launch(couch, "--zone", "00");
        SDL_Rect desktop;
        assert_int_equal(SDL_GetDisplayBounds(0, &desktop), 0);
        assert_true(couch_sees(couch, "Player 2"));
        assert_in_range((int)couch->app->canvas->size.x, 320, desktop.w);
        assert_in_range((int)couch->app->canvas->size.y, 200, desktop.h);
    }
}

static void an_option_is_saved_unless_the_file_could_not_be_read(void **state)
{
    Couch *couch = *state;
    open_options(couch);
    couch_key(couch, SDL_SCANCODE_LEFT);
    open_options(couch);
    assert_true(couch_sees(couch, "70%"));

    sandbox_write(&couch->folder, "config.json", "{ not JSON");
    open_options(couch);
    assert_true(couch_sees(couch, "config.json:1: "));
    couch_key(couch, SDL_SCANCODE_LEFT);
    Source kept = sandbox_read(&couch->folder, "config.json");
    assert_string_equal(kept.text, "{ not JSON");
    source_free(&kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(one_pad_plays_from_the_title_through_results_to_quit),
        COUCH_TEST(a_dropped_pad_pauses_and_gets_its_player_back),
        COUCH_TEST(a_rematch_waits_for_a_pad_that_dropped_at_the_results),
        COUCH_TEST(an_unmapped_joystick_plugged_in_mid_match_takes_a_player),
        COUCH_TEST(a_rebinding_is_saved_and_a_clash_pointed_out),
        COUCH_TEST(a_rebinding_ends_when_its_screen_is_taken_away),
        COUCH_TEST(the_key_test_shows_keys_until_focus_is_lost),
        COUCH_TEST(names_are_typed_or_picked_and_cut_between_letters),
        COUCH_TEST(a_match_runs_at_one_speed_on_any_display),
        COUCH_TEST(an_absurd_saved_window_size_fits_the_desktop),
        COUCH_TEST(an_option_is_saved_unless_the_file_could_not_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
