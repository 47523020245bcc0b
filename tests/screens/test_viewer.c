/* The list of replays and the viewer, in a window that nobody sees. */
#include "screens/replays/viewer.h"

#include <unistd.h>

#include "base/memory.h"
#include "screens/flow/flow.h"
#include "screens/loop.h"
#include "screens/screens.h"
#include "support/check.h"
#include "support/sandbox.h"

enum {
    MATCH_TICKS = 1500,
    SEATS = 4
};

static Path folder, match_path;
static LevelLibrary library;
static App *app;

static void record(const Path *path, int ticks)
{
    static Game game;
    AutoRecorder auto_recorder = {.asked_path = path->text, RECORD_FLAT_OUT};
    game_host(&game, &library, &(Party){.members = {{true, .name = "Ada"}}});
    for (int bot = 1; bot < SEATS; bot++) {
        match_add_bot(game.match, SKILL_HARD);
    }
    assert_true(game_turn_level(&game, MODE_DEATHMATCH, 1));
    match_start(game.match, &(Rules){.tick_limit = ticks, .seed = 1});
    while (!game_match_is_over(&game)) {
        game_tick(&game, NULL);
        auto_recorder_tick(&auto_recorder, &game);
    }
    assert_true(auto_recorder_close(&auto_recorder, &game));
    game_close(&game);
}

static int set_up(void **state)
{
    static const Options OPTIONS = {.width = 640, .height = 360};
    static Diagnostics said;
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    folder = sandbox_make();
    match_path = path_join(folder.text, "match.replay");
    level_library_open(&library, folder.text, &said);
    app = NEW_ARRAY(App, 1);
    return !loop_open(app, &OPTIONS, &library, folder.text, &said.error);
}

static int tear_down(void **state)
{
    (void)state;
    app_close(app);
    free(app);
    level_library_close(&library);
    sandbox_remove(&folder);
    return 0;
}

static void press(MenuAction action, int times)
{
    for (int tick = 0; tick < times; tick++) {
        loop_begin_tick(app);
        app->press.action = action;
        app->delegate.logic(app);
        loop_end_tick(app);
    }
}

static bool shows(const char *text)
{
    int count = 0;
    canvas_begin(app->canvas);
    app->delegate.draw(app);
    const DrawnText *drawn = typesetter_drawn(app->canvas->typesetter, &count);
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= strcmp(drawn[i].text, text) == 0;
    }
    return found;
}

static Playback *drop_match(void)
{
    record(&match_path, MATCH_TICKS);
    flow_play_path(app, match_path.text);
    assert_true(screen_is(app, VIEWER_SCREEN));
    return viewer_of(app)->playback;
}

TEST(the_title_leads_to_a_list_that_starts_empty)
{
    press(MENU_DOWN, 3);
    press(MENU_CONFIRM, 1);
    press(MENU_DOWN, 1);
    press(MENU_RIGHT, 1);
    assert_true(shows("Nothing to watch yet"));
    press(MENU_BACK, 1);
    assert_true(screen_is(app, TITLE_SCREEN));
    assert_int_equal(access(path_join(folder.text, "replays").text, F_OK), -1);
}

TEST(the_list_scrolls_marks_plays_and_explains)
{
    for (int match = 0; match < 12; match++) {
        const Path path = replay_library_fresh_path(folder.text);
        record(&path, match == 0 ? SECONDS(6) : 1);
    }
    const Path newest = replay_library_fresh_path(folder.text);
    record(&newest, 1);
    assert_int_equal(truncate(newest.text, 3), 0);
    replays_open(app);
    press(MENU_NONE, SECONDS(1));
    assert_true(shows("the file is too short to be a replay"));
    assert_false(shows("0:07"));
    press(MENU_CONFIRM, 1);
    assert_true(screen_is(app, MESSAGE_SCREEN));
    screen_close(app);

    press(MENU_UP, app->cursor + 1);
    assert_true(shows("13 of 13") && shows("0:07"));
    press(MENU_RIGHT, 1);
    assert_contains(replays_selected(app)->path.text, ".kept.replay");
    press(MENU_CONFIRM, 1);
    assert_int_equal(replay_length(viewer_playback(app)->replay), SECONDS(6) + AFTERMATH_TICKS);
    press(MENU_BACK, 1);
    press(MENU_NONE, SECONDS(1));
    assert_true(!viewer_playback(app) && shows("13 of 13") && shows("Stop keeping"));
}

TEST(it_pauses_seeks_changes_speed_and_starts_again)
{
    const Playback *playback = drop_match();
    press(MENU_NONE, 10);
    press(MENU_RIGHT, 1);
    assert_int_equal(playback->number, 11 + SECONDS(5));
    press(MENU_CONFIRM, 1);
    press(MENU_LEFT, 2);
    press(MENU_DOWN, 2);
    press(MENU_RIGHT, 9);
    assert_int_equal(playback->number, 11 + SECONDS(3));
    assert_true(shows("8×"));
    press(MENU_PAUSE, 1);
    assert_int_equal(playback->number, 19 + SECONDS(3));
    press(MENU_NONE, MATCH_TICKS / 4);
    assert_true(shows("Watch again"));
    press(MENU_CONFIRM, 1);
    assert_int_equal(playback->number, 8);
}

TEST(its_controls_fade_until_they_are_touched)
{
    drop_match();
    assert_true(shows("FOLLOW"));
    press(MENU_NONE, SECONDS(4));
    assert_false(shows("FOLLOW"));
    press(MENU_DOWN, 1);
    assert_true(shows("FOLLOW"));
}

TEST(it_follows_the_only_person_and_then_anyone)
{
    const Split *split = &viewer_of(app)->view.split;
    drop_match();
    press(MENU_UP, 1);
    for (int seat = 0; seat < SEATS; seat++) {
        assert_true(split->count == 1 && split->panes[0].followed == seat);
        press(MENU_RIGHT, 1);
    }
    assert_true(split->count == SEATS && shows("Split screen"));
    press(MENU_RIGHT, 1);
    assert_true(split->count == 1 && shows("The action"));
}

TEST(a_jump_to_a_kill_looks_at_someone_who_is_in_it)
{
    const Playback *playback = drop_match();
    assert_true(playback->kill_count > 0);
    press(MENU_DOWN, 1);
    for (int jump = 0; jump < playback->kill_count; jump++) {
        const int kill = playback_find_kill(playback, 1);
        if (kill == NO_KILL) {
            break;
        }
        press(MENU_RIGHT, 1);
        const int followed = viewer_of(app)->view.split.panes[0].followed;
        press(MENU_NONE, KILL_LEAD_FRAMES - 1);
        const Events *events = &playback->frame.scene.events;
        bool seen = false;
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            seen |=
                event->kind == EVENT_KILL && (event->seat == followed || event->other == followed);
        }
        assert_true(playback->number == kill && seen);
    }
}

TEST(a_file_that_goes_bad_while_it_plays_ends_in_a_message)
{
    drop_match();
    assert_int_equal(truncate(match_path.text, 0), 0);
    press(MENU_RIGHT, MATCH_TICKS / SECONDS(5));
    assert_true(screen_is(app, MESSAGE_SCREEN) && !viewer_playback(app));
    assert_contains(message_shown(app)->text, "match.replay: ");
}

TEST(a_dropped_replay_ends_a_local_game_only_if_it_plays)
{
    lobby_host(app, NO_DEVICE, false);
    press(MENU_NONE, 1);
    const Path bad = sandbox_write(&folder, "bad.replay", "not a replay at all");
    flow_play_path(app, bad.text);
    assert_true(screen_is(app, LOBBY_SCREEN) && app->toasts.count > 0);
    drop_match();
    assert_null(app->played.game.match);
    drop_match();
    press(MENU_BACK, 1);
    assert_true(screen_is(app, TITLE_SCREEN));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_title_leads_to_a_list_that_starts_empty, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_list_scrolls_marks_plays_and_explains, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(it_pauses_seeks_changes_speed_and_starts_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(its_controls_fade_until_they_are_touched, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(it_follows_the_only_person_and_then_anyone, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_jump_to_a_kill_looks_at_someone_who_is_in_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_file_that_goes_bad_while_it_plays_ends_in_a_message,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_dropped_replay_ends_a_local_game_only_if_it_plays, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
