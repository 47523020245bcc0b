#include <SDL.h>
#include <stdlib.h>

#include "session/auto_recorder.h"
#include "session/replay_library.h"
#include "support/cable.h"
#include "support/check.h"
#include "support/sandbox.h"

enum {
    PATIENCE_TICKS = SECONDS(600)
};

static Path folder;
static LevelLibrary library;
static Game host;
static AutoRecorder auto_recorder;
static ReplayList list;

static int set_up(void **state)
{
    static Diagnostics said;
    (void)state;
    folder = sandbox_make();
    level_library_open(&library, folder.text, &said);
    game_host(&host, &library, &(Party){0});
    match_add_bot(host.match, SKILL_HARD);
    match_add_bot(host.match, SKILL_HARD);
    auto_recorder = (AutoRecorder){folder.text, .pace = RECORD_LIVE};
    list = (ReplayList){0};
    return !game_turn_level(&host, MODE_DEATHMATCH, 1);
}

static int tear_down(void **state)
{
    (void)state;
    free(list.items);
    game_close(&host);
    level_library_close(&library);
    sandbox_remove(&folder);
    return 0;
}

static void play(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        game_tick(&host, NULL);
        auto_recorder_tick(&auto_recorder, &host);
    }
}

static void close_and_list(Game *game)
{
    assert_true(auto_recorder_close(&auto_recorder, game));
    list = replay_library_list(folder.text);
}

TEST(a_match_is_kept_with_a_second_after_its_end_and_without_its_pauses)
{
    play(10);
    match_start(host.match, &(Rules){.tick_limit = 100});
    play(50);
    match_set_paused(host.match, true);
    play(500);
    match_set_paused(host.match, false);
    play(500);
    close_and_list(&host);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.items[0].summary.frames, 100 + AFTERMATH_TICKS);
    assert_true(list.items[0].summary.decided);
}

TEST(each_match_has_a_replay_and_only_the_first_goes_to_the_file_asked_for)
{
    const Path asked = path_join(folder.text, "asked.replay");
    ReplaySummary summary;
    Error error;
    auto_recorder.asked_path = asked.text;
    game_start(&host);
    play(FALSE_START_TICKS + 20);
    game_start(&host);
    play(FALSE_START_TICKS + 10);
    match_return_to_lobby(host.match);
    play(40);
    game_start(&host);
    play(FALSE_START_TICKS);
    game_close(&host);
    play(40);
    close_and_list(&host);
    assert_int_equal(list.count, 3);
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(list.items[i].summary.frames, FALSE_START_TICKS + 10 * i);
        assert_false(list.items[i].summary.decided || list.items[i].summary.cut_short);
    }
    assert_true(replay_summarise(asked.text, &summary, &error));
    assert_int_equal(summary.frames, FALSE_START_TICKS + 20);
}

TEST(a_false_start_is_not_stored_but_still_goes_to_the_file_asked_for)
{
    const Path asked = path_join(folder.text, "asked.replay");
    ReplaySummary summary;
    Error error;
    auto_recorder.asked_path = asked.text;
    game_start(&host);
    play(FALSE_START_TICKS - 1);
    game_start(&host);
    play(1);
    match_return_to_lobby(host.match);
    play(1);
    game_start(&host);
    play(1);
    close_and_list(&host);
    assert_int_equal(list.count, 0);
    assert_true(replay_summarise(asked.text, &summary, &error));
    assert_int_equal(summary.frames, FALSE_START_TICKS - 1);
}

TEST(a_match_that_a_save_restarts_is_not_stored_and_the_next_one_is)
{
    Error error;
    const Path zone = sandbox_write(&folder, "draft.dat", "1\n700 400 900 400 800 550\n");
    assert_true(game_load_level(&host, level_library_find(&library, zone.text, &error), &error));
    host.watches_files = true;
    game_start(&host);
    play(2 * FALSE_START_TICKS);
    sandbox_write(&folder, "draft.dat", "1\n700 400 1000 400 800 550\n");
    play(FALSE_START_TICKS + SECONDS(1));
    close_and_list(&host);
    assert_int_equal(list.count, 1);
    assert_in_range(list.items[0].summary.frames, FALSE_START_TICKS,
                    FALSE_START_TICKS + SECONDS(1));
}

TEST(old_replays_go_only_once_no_match_is_on)
{
    const Path replays = path_join(folder.text, "replays");
    for (int match = 0; match < RECENT_REPLAYS + 3; match++) {
        match_start(host.match, &(Rules){.tick_limit = 1});
        play(2);
    }
    match_set_paused(host.match, true);
    for (; auto_recorder.closing_count > 0; SDL_Delay(1)) {
        play(1);
    }
    assert_true(sandbox_count_files(&replays) >= RECENT_REPLAYS + 2);
    match_return_to_lobby(host.match);
    for (play(1); auto_recorder.closing_count > 0; SDL_Delay(1)) {
        play(1);
    }
    assert_int_equal(sandbox_count_files(&replays), RECENT_REPLAYS);
    close_and_list(&host);
}

TEST(a_library_that_cannot_be_written_costs_one_warning)
{
    sandbox_write(&folder, "replays", "a file in the folder's place");
    host.news.warning_count = 0;
    game_start(&host);
    play(600);
    close_and_list(&host);
    assert_int_equal(game_status(&host)->scene->tick, 600);
    assert_int_equal(host.news.warning_count, 1);
    assert_contains(host.news.warnings[0].text, "recording has stopped");
}

TEST(asking_for_a_file_fails_if_no_match_began)
{
    auto_recorder.asked_path = "unplayed.replay";
    play(5);
    assert_false(auto_recorder_close(&auto_recorder, &host));
    assert_contains(host.news.warnings[host.news.warning_count - 1].text, "no match began");
}

TEST(a_client_keeps_a_whole_cup_as_one_replay)
{
    static Game client;
    static double now_ms;
    Link *ends[2];
    cable_lay((Line){.delay_ms = 40, .jitter_ms = 20}, 1, &now_ms, ends);
    match_open(host.match, "");
    match_accept(host.match, ends[0]);
    client.match = match_join(ends[1], &(Party){0}, "", (Identity){1, 1});
    Rules rules = rules_default(MODE_CUP);
    rules.score = 2;
    match_start(host.match, &rules);
    for (int tick = 0; tick < PATIENCE_TICKS && !game_match_is_over(&client); tick++) {
        now_ms += 1000.0 / TICKS_PER_SECOND;
        game_tick(&host, NULL);
        game_tick(&client, NULL);
        auto_recorder_tick(&auto_recorder, &client);
    }
    close_and_list(&client);
    const Scene *ending = game_status(&host)->scene;
    assert_true(ending->rules.carried.rounds > 0);
    assert_int_equal(list.count, 1);
    const ReplaySummary *summary = &list.items[0].summary;
    assert_true(summary->decided && summary->frames > ending->rules.carried.ticks);
    assert_int_equal(summary->winner, ending->winner);
    assert_int_equal(summary->scores[ending->winner], rules.score);
    game_close(&client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_match_is_kept_with_a_second_after_its_end_and_without_its_pauses, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            each_match_has_a_replay_and_only_the_first_goes_to_the_file_asked_for, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(
            a_false_start_is_not_stored_but_still_goes_to_the_file_asked_for, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_match_that_a_save_restarts_is_not_stored_and_the_next_one_is, set_up, tear_down),
        cmocka_unit_test_setup_teardown(old_replays_go_only_once_no_match_is_on, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_library_that_cannot_be_written_costs_one_warning, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(asking_for_a_file_fails_if_no_match_began, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_client_keeps_a_whole_cup_as_one_replay, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
