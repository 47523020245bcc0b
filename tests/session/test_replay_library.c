#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/storage/locks.h"
#include "session/recorder.h"
#include "session/replay_library.h"
#include "support/check.h"
#include "support/film.h"
#include "support/sandbox.h"

static void record_at(const Path *path, int frames)
{
    static Diagnostics said;
    Recorder *recorder = recorder_start(path->text, RECORD_FLAT_OUT);
    for (int number = 0; number < frames; number++) {
        film_record(recorder, made_up_frame(number));
    }
    assert_true(recorder_close(recorder, &said));
}

/* Each is a frame longer than the last, from 1, which tells them apart. */
static void record_matches(const Path *folder, int count)
{
    for (int i = 1; i <= count; i++) {
        const Path path = replay_library_fresh_path(folder->text);
        record_at(&path, i);
    }
}

TEST(the_last_twenty_and_the_marked_are_kept)
{
    const Path folder = sandbox_make();
    Error error;
    record_matches(&folder, RECENT_REPLAYS + 5);
    ReplayList list = replay_library_list(folder.text);
    assert_int_equal(list.count, RECENT_REPLAYS + 5);
    assert_true(replay_library_mark(&list.items[list.count - 1], true, &error));
    free(list.items);

    replay_folder_prune(replay_library_folder(folder.text).text);
    list = replay_library_list(folder.text);
    assert_int_equal(list.count, RECENT_REPLAYS + 1);
    for (int i = 0; i < RECENT_REPLAYS; i++) {
        assert_true(list.items[i].readable && !list.items[i].kept);
        assert_int_equal(list.items[i].summary.frames, RECENT_REPLAYS + 5 - i);
    }
    StoredReplay *oldest = &list.items[RECENT_REPLAYS];
    assert_true(oldest->kept && oldest->summary.frames == 1);
    assert_true(replay_library_mark(oldest, false, &error));
    assert_int_equal(access(oldest->path.text, F_OK), 0);
    replay_folder_prune(replay_library_folder(folder.text).text);
    assert_int_equal(access(oldest->path.text, F_OK), -1);
    free(list.items);
    sandbox_remove(&folder);
}

TEST(failed_recordings_push_out_no_good_one)
{
    const Path folder = sandbox_make();
    const Path replays = path_join(folder.text, "replays");
    record_matches(&folder, RECENT_REPLAYS);
    const Path latest = replay_library_fresh_path(folder.text);
    sandbox_write(&replays, strrchr(latest.text, '/') + 1, "?");
    const Path old = sandbox_write(&replays, "1970-01-01T000000Z-000000.replay", "?");
    replay_folder_prune(replay_library_folder(folder.text).text);
    assert_int_equal(sandbox_count_files(&replays), RECENT_REPLAYS + 1);
    assert_int_equal(access(old.text, F_OK), -1);
    sandbox_remove(&folder);
}

TEST(the_players_own_files_are_listed_and_never_deleted)
{
    const Path folder = sandbox_make();
    const Path replays = path_join(folder.text, "replays");
    const Path own = sandbox_write(&replays, "1st final.replay", "not what it says it is");
    sandbox_write(&replays, "notes.txt", "");
    record_matches(&folder, RECENT_REPLAYS + 1);
    replay_folder_prune(replay_library_folder(folder.text).text);
    assert_int_equal(sandbox_count_files(&replays), RECENT_REPLAYS + 2);

    const ReplayList list = replay_library_list(folder.text);
    assert_int_equal(list.count, RECENT_REPLAYS + 1);
    StoredReplay *last = &list.items[RECENT_REPLAYS];
    Error error;
    assert_string_equal(last->path.text, own.text);
    assert_true(last->kept && !last->readable);
    assert_contains(last->problem.text, "1st final.replay: this is not a Versus replay");
    assert_false(replay_library_mark(last, false, &error));
    assert_contains(error.text, "always kept");
    free(list.items);
    sandbox_remove(&folder);
}

TEST(marking_overwrites_nothing)
{
    const Path folder = sandbox_make();
    StoredReplay replay = {.path = sandbox_write(&folder, "2030-01-01T000000Z-000000.replay", "")};
    sandbox_write(&folder, "2030-01-01T000000Z-000000.kept.replay", "");
    Error error;
    assert_false(replay_library_mark(&replay, true, &error));
    assert_contains(error.text, "already exists");
    assert_true(!replay.kept && sandbox_count_files(&folder) == 2);
    sandbox_remove(&folder);
}

TEST(a_missing_folder_holds_none)
{
    replay_folder_prune("no such folder");
    const ReplayList list = replay_library_list("no such folder");
    assert_int_equal(list.count, 0);
    free(list.items);
}

TEST(replays_dated_in_the_future_push_out_no_new_one)
{
    const Path folder = sandbox_make();
    const Path replays = path_join(folder.text, "replays");
    for (int i = 0; i <= RECENT_REPLAYS; i++) {
        char name[64];
        snprintf(name, sizeof name, "9999-01-01T000000Z-%06d.replay", i);
        const Path path = path_join(replays.text, name);
        record_at(&path, 1);
    }
    const Path latest = replay_library_fresh_path(folder.text);
    record_at(&latest, 1);
    record_matches(&folder, 2);
    replay_folder_prune(replay_library_folder(folder.text).text);
    assert_int_equal(access(latest.text, F_OK), 0);
    assert_int_equal(sandbox_count_files(&replays), RECENT_REPLAYS + 3);
    sandbox_remove(&folder);
}

TEST(an_empty_replay_is_cleared_away_unless_it_is_being_recorded)
{
    const Path folder = sandbox_make();
    const Path replays = path_join(folder.text, "replays");
    const Path left = sandbox_write(&replays, "2001-01-01T000000Z-000000.replay", "");
    sandbox_write(&replays, "mine.replay", "");
    const Path begun = replay_library_fresh_path(folder.text);
    FILE *recording = locks_create_file(begun.text);
    assert_non_null(recording);
    replay_folder_prune(replay_library_folder(folder.text).text);
    assert_int_equal(access(left.text, F_OK), -1);
    assert_int_equal(sandbox_count_files(&replays), 2);
    fclose(recording);
    replay_folder_prune(replay_library_folder(folder.text).text);
    assert_int_equal(access(begun.text, F_OK), -1);
    sandbox_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_twenty_and_the_marked_are_kept),
        cmocka_unit_test(failed_recordings_push_out_no_good_one),
        cmocka_unit_test(the_players_own_files_are_listed_and_never_deleted),
        cmocka_unit_test(marking_overwrites_nothing),
        cmocka_unit_test(a_missing_folder_holds_none),
        cmocka_unit_test(replays_dated_in_the_future_push_out_no_new_one),
        cmocka_unit_test(an_empty_replay_is_cleared_away_unless_it_is_being_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
