/* What a player or a desktop does at an awkward moment. */
#include "support/couch.h"

static const char SMALL[] = "480x270";

static void a_match_of_one_tick_ends_on_its_own_screen(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--zone", "00", "--ticks", "1");
    assert_true(couch->app->quit);
    assert_screen(couch, ZONE_SCREEN);
}

static void a_bad_replay_dropped_while_typing_leaves_the_typing_on(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL);
    screen_push(couch->app, NAMES_SCREEN);
    couch_key(couch, SDL_SCANCODE_RETURN);
    couch_type(couch, "An");
    couch_drop(couch, sandbox_write(&couch->folder, "bad.replay", "no").text);
    assert_true(couch_sees(couch, "bad.replay"));
    couch_type(couch, "n");
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_string_equal(couch->app->settings.names[0], "Ann");
}

static void a_zone_that_cannot_be_hosted_leaves_a_replay_playing(void **state)
{
    Couch *couch = *state;
    const Path replay = path_join(getenv("VERSUS_SOURCE"), "tests/fixtures/replay-v1.replay");
    couch_launch(couch, "--size", SMALL);
    couch_drop(couch, replay.text);
    couch->library.catalogue.count = 0;
    couch_drop(couch, couch_write_corridor(couch, "next", "").text);
    couch_wait_for(couch, couch->app->delegate);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, VIEWER_SCREEN);
    assert_non_null(viewer_playback(couch->app));
}

static void a_window_minimised_between_rounds_pauses_the_next(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", SMALL, "--zone", "00", "--mode", "cup", "--time", "1");
    match_set_autopilot(couch->app->played.game.match, SKILL_HARD);
    for (int tick = 0; couch_status(couch)->lobby.stage == STAGE_PLAY; tick++) {
        assert_true(tick < SECONDS(120));
        couch_wait(couch, 1);
    }
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    couch_wait(couch, SECONDS(2));
    assert_screen(couch, PAUSE_SCREEN);
    assert_int_equal(couch_status(couch)->scene->rules.carried.rounds, 1);
}

/* As a tiling window manager does, whatever least size it has been told. */
static void squeeze(Couch *couch, int width, int height)
{
    SDL_SetWindowSize(couch->app->window.window, width, height);
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESIZED,
                                          .data1 = width, .data2 = height}});
    couch_wait(couch, 1);
}

static void a_sliver_of_a_window_is_survived_and_not_saved(void **state)
{
    static const int SIZES[][2] = {{1, 1}, {1, 700}, {1200, 2}, {100, 60}};
    Couch *couch = *state;
    couch_launch(couch, "--zone", "citadel", "--players", "3");
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        int lines = 0;
        squeeze(couch, SIZES[i][0], SIZES[i][1]);
        couch_look(couch, &lines);
        const Vec2 view = rect_size(layout_view(couch->app->canvas->size, 3, 0));
        assert_true(view.x >= 1 && view.y >= 1);
    }
    couch_launch(couch, "--zone", "00");
    assert_int_equal(couch->app->toasts.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(a_match_of_one_tick_ends_on_its_own_screen),
        COUCH_TEST(a_bad_replay_dropped_while_typing_leaves_the_typing_on),
        COUCH_TEST(a_zone_that_cannot_be_hosted_leaves_a_replay_playing),
        COUCH_TEST(a_window_minimised_between_rounds_pauses_the_next),
        COUCH_TEST(a_sliver_of_a_window_is_survived_and_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
