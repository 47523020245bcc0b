/* A client's window, on each of its screens, when the host moves on or goes. No socket is opened.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "screens/loop.h"
#include "screens/screens.h"
#include "support/check.h"
#include "support/lan.h"
#include "support/sandbox.h"
#include "support/stage.h"

enum {
    PATIENCE_TICKS = SECONDS(60),
    CROSSING_TICKS = 4
};

typedef enum {
    IN_LOBBY,
    IN_PLAY,
    IN_PAUSE,
    IN_OPTIONS,
    IN_VERDICT,
    IN_KILL_CAM,
    IN_RESULTS,
    STOP_COUNT
} Stop;

static App *app;
static Lan *lan;
static Path folder;
static LevelLibrary library;

static int open_window(void **state)
{
    static Options options;
    static Diagnostics diagnostics;
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(
        options_parse(&options, 3, (char *[]){"versus", "--size", "640x360"}, &diagnostics.error));
    folder = sandbox_make();
    level_library_open(&library, folder.text, &diagnostics);
    app = NEW_ARRAY(App, 1);
    assert_true(loop_open(app, &options, &library, folder.text, &diagnostics.error));
    /* Unseen, it runs no match behind the menus. */
    SDL_HideWindow(app->window.window);
    return 0;
}

static int close_window(void **state)
{
    (void)state;
    app_close(app);
    free(app);
    level_library_close(&library);
    sandbox_remove(&folder);
    return 0;
}

static void run(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        lan_run(lan, 1);
        loop_begin_tick(app);
        app->delegate.logic(app);
        loop_end_tick(app);
    }
}

static void run_until(Place place, Delegate screen)
{
    for (int tick = 0; app->place != place || !screen_is(app, screen); tick++) {
        assert_true(tick < PATIENCE_TICKS);
        run(1);
    }
}

static void knock(void)
{
    const Party party = party_of("Ann", 1);
    app->played.game =
        (Game){.match = match_join(lan_connect(lan), &party, "", (Identity){1, 1}), .party = party};
    input_seat_keyboards(app->devices, 1);
}

/* Two bots play for one kill, and the window joins them. */
static void join(void)
{
    lan = lan_open(1);
    lan_set_room(lan);
    match_add_bot(lan->host->match, SKILL_HARD);
    match_add_bot(lan->host->match, SKILL_HARD);
    knock();
    run_until(PLACE_LOBBY, LOBBY_SCREEN);
}

static void start(void)
{
    match_start(lan->host->match, &(Rules){.score = 1});
}

static void go_to(Stop stop)
{
    join();
    if (stop == IN_LOBBY) {
        return;
    }
    start();
    run_until(PLACE_PLAY, ZONE_SCREEN);
    if (stop == IN_PAUSE || stop == IN_OPTIONS) {
        match_set_paused(app->played.game.match, true);
        run_until(PLACE_PAUSED, PAUSE_SCREEN);
    }
    if (stop == IN_OPTIONS) {
        screen_push(app, OPTIONS_SCREEN);
    } else if (stop >= IN_VERDICT) {
        run_until(PLACE_OVER,
                  (Delegate[]){ZONE_SCREEN, KILL_CAM_SCREEN, RESULTS_SCREEN}[stop - IN_VERDICT]);
    }
}

static void leave(void)
{
    station_quit(lan->host);
    run(CROSSING_TICKS);
    assert_true(screen_is(app, MESSAGE_SCREEN));
    assert_string_equal(message_shown(app)->text, "The host left the game");
    screen_close(app);
    assert_true(screen_is(app, TITLE_SCREEN));
    lan_close(lan);
}

TEST(the_host_leaving_gives_a_message_and_the_title_on_every_screen)
{
    for (Stop stop = 0; stop < STOP_COUNT; stop++) {
        go_to(stop);
        leave();
    }
}

TEST(every_screen_follows_the_host_to_the_lobby)
{
    for (Stop stop = 0; stop < STOP_COUNT; stop++) {
        go_to(stop);
        match_return_to_lobby(lan->host->match);
        run(CROSSING_TICKS);
        assert_true(screen_is(app, LOBBY_SCREEN));
        leave();
    }
}

TEST(every_screen_follows_the_host_into_a_match_in_another_zone)
{
    for (Stop stop = 0; stop < STOP_COUNT; stop++) {
        go_to(stop);
        lan_set_room(lan);
        start();
        run(CROSSING_TICKS);
        assert_true(screen_is(app, ZONE_SCREEN) && app->place == PLACE_PLAY);
        leave();
    }
}

TEST(a_second_player_sits_down_during_a_pause)
{
    go_to(IN_PAUSE);
    SDL_Event fire = {.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_COMMA}};
    input_handle(app->devices, &fire);
    fire.type = SDL_KEYUP;
    input_handle(app->devices, &fire);
    run(CROSSING_TICKS);
    assert_int_equal(lobby_count(&lan->host->status->lobby, SEAT_PERSON), 2);
    assert_true(screen_is(app, PAUSE_SCREEN));
    leave();
}

TEST(a_client_counts_how_long_it_has_waited_for_a_frozen_host)
{
    go_to(IN_PLAY);
    const MatchStatus *status = game_status(&app->played.game);
    lan->host->frozen = true;
    run(SECONDS(1));
    assert_in_range(status->waited_ticks, SECONDS(1) - MAX_PREDICTION, SECONDS(1));
    lan->host->frozen = false;
    run(CROSSING_TICKS);
    assert_int_equal(status->waited_ticks, 0);
    leave();
}

TEST(someone_who_joins_after_a_mission_is_won_has_not_finished_it)
{
    lan = lan_open(1);
    Draft draft = {0};
    draft_from_picture(&draft, "........\n"
                               "........\n"
                               ".@......\n"
                               "########\n");
    draft_put(&draft, (Placement){ENTITY_EXIT, .position = {320, 64}});
    lan_set_level(lan, &draft);
    match_add_bot(lan->host->match, SKILL_HARD);
    match_start(lan->host->match, &(Rules){MODE_RAID, .seed = 1});
    lan_run(lan, SECONDS(10));
    assert_true(lan->host->status->scene->mission_won);
    knock();
    run_until(PLACE_OVER, RESULTS_SCREEN);
    assert_int_equal(progress_best_ticks(&app->progress, app_mission(app)), NOT_FINISHED);
    leave();
}

static bool shows(const char *words)
{
    int count = 0;
    canvas_begin(app->canvas);
    app->delegate.draw(app);
    const DrawnText *drawn = typesetter_drawn(app->canvas->typesetter, &count);
    while (count > 0 && !strstr(drawn[count - 1].text, words)) {
        count--;
    }
    return count > 0;
}

TEST(a_good_line_is_shown_in_the_countdown_and_a_poor_one_throughout)
{
    join();
    lan_join(lan, (Line){.delay_ms = 80, .udp = true}, party_of("Far", 1), "", 2);
    run(SECONDS(3));
    start();
    run(SECONDS(1));
    assert_true(shows("0 ms, TCP") && shows("160 ms"));
    run(COUNTDOWN_TICKS - SECONDS(1) + CROSSING_TICKS);
    assert_true(!shows("TCP") && shows("160 ms"));
    leave();
}

TEST(a_guest_that_loads_one_of_its_own_zones_stays_in_touch)
{
    join();
    Game *game = &app->played.game;
    game->library = &library;
    run(1);
    const long long sent = game_status(game)->net.bytes_sent;
    SDL_Delay(2000 / TICKS_PER_SECOND);
    Level level;
    Reading reading = {0};
    assert_true(level_library_load(&library, library.sample, &level, &reading));
    assert_true(game_status(game)->net.bytes_sent > sent);
    level_free(&level);
    reading_free(&reading);
    leave();
    assert_null(library.while_loading.run);
}

TEST(a_watcher_follows_the_action_again_when_its_player_leaves)
{
    go_to(IN_PLAY);
    game_set_party(&app->played.game, &(Party){.watches = true});
    app->followed = 2;
    run(CROSSING_TICKS);
    assert_int_equal(app->followed, 2);
    match_kick(lan->host->match, 1);
    run(CROSSING_TICKS);
    assert_int_equal(app->followed, 0);
    leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_leaving_gives_a_message_and_the_title_on_every_screen),
        cmocka_unit_test(every_screen_follows_the_host_to_the_lobby),
        cmocka_unit_test(every_screen_follows_the_host_into_a_match_in_another_zone),
        cmocka_unit_test(a_second_player_sits_down_during_a_pause),
        cmocka_unit_test(someone_who_joins_after_a_mission_is_won_has_not_finished_it),
        cmocka_unit_test(a_client_counts_how_long_it_has_waited_for_a_frozen_host),
        cmocka_unit_test(a_good_line_is_shown_in_the_countdown_and_a_poor_one_throughout),
        cmocka_unit_test(a_guest_that_loads_one_of_its_own_zones_stays_in_touch),
        cmocka_unit_test(a_watcher_follows_the_action_again_when_its_player_leaves),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
