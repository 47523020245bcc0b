#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "formats/packed_level.h"
#include "platform/storage/folders.h"
#include "session/progress.h"
#include "support/sandbox.h"
#include "support/zone_files.h"

#define KEYED(name) (&(Mission){.key = {name}})

static Path folder;
static Progress progress;
static Diagnostics said;

static bool reload(void)
{
    said = (Diagnostics){0};
    progress_close(&progress);
    return progress_load(&progress, folder.text, &said);
}

static bool load(const char *text)
{
    sandbox_write(&folder, "progress.json", text);
    return reload();
}

static void assert_file_contains(const char *text)
{
    Source source = sandbox_read(&folder, "progress.json");
    assert_contains(source.text, text);
    source_free(&source);
}

static int make_folder(void **unused)
{
    (void)unused;
    folder = sandbox_make();
    return 0;
}

static int remove_folder(void **unused)
{
    (void)unused;
    progress_close(&progress);
    sandbox_remove(&folder);
    return 0;
}

TEST(only_a_better_time_is_kept)
{
    assert_true(reload());
    assert_int_equal(progress_best_ticks(&progress, KEYED("A")), NOT_FINISHED);
    assert_true(progress_record(&progress, RECORD_TIME, KEYED("A"), 500));
    assert_false(progress_record(&progress, RECORD_TIME, KEYED("A"), 500));
    assert_true(progress_record(&progress, RECORD_TIME, KEYED("A"), 499));
    assert_false(progress_record(&progress, RECORD_TIME, KEYED("A"), 600));
    assert_false(progress_record(&progress, RECORD_TIME, KEYED("A"), 0));
    assert_true(progress_record(&progress, RECORD_TIME, KEYED("a \"é\""), 1));
    assert_true(progress_save(&progress, &said.error) && reload());
    assert_int_equal(progress_best_ticks(&progress, KEYED("A")), 499);
    assert_int_equal(progress_best_ticks(&progress, KEYED("a \"é\"")), 1);
    assert_int_equal(progress_best_ticks(&progress, KEYED("a")), NOT_FINISHED);
}

static void load_fixture(const char *name)
{
    const char *checkout = getenv("VERSUS_SOURCE");
    const Path fixtures = path_join(checkout ? checkout : "..", "tests/fixtures");
    Source fixture = sandbox_read(&fixtures, name);
    assert_true(load(fixture.text));
    source_free(&fixture);
    assert_int_equal(said.warning_count, 0);
}

/* `wanted` is a zone's name or path. */
static Mission mission_at(const char *wanted, const char *title)
{
    LevelLibrary library;
    level_library_open(&library, folder.text, &said);
    const int index = level_library_find(&library, wanted, &said.error);
    assert_true(index != NO_LEVEL);
    const Mission mission = mission_in_library(&library, index, title);
    level_library_close(&library);
    return mission;
}

static int best_at(const char *wanted, const char *title)
{
    const Mission mission = mission_at(wanted, title);
    return progress_best_ticks(&progress, &mission);
}

TEST(a_version_1_file_is_read)
{
    const Path echo = sandbox_write(&folder, "zones/écho.tmx", "");
    const Path copy = sandbox_write(&folder, "zones/raid-1-first-light.tmx", "");
    const Mission copied = mission_at(copy.text, "First Light");
    load_fixture("progress-v1.json");
    assert_int_equal(best_at("raid-1-first-light", "First Light"), 5400);
    assert_int_equal(best_at(echo.text, "Écho Cave"), 12345);
    assert_int_equal(progress_best_ticks(&progress, &copied), NOT_FINISHED);

    assert_true(progress_record(&progress, RECORD_TIME, &copied, 60));
    assert_true(progress_save(&progress, &said.error) && reload());
    assert_file_contains("\"version\":\t3");
    assert_int_equal(best_at("raid-1-first-light", "A new title"), 5400);
    assert_int_equal(best_at(echo.text, "Écho Cave"), 12345);
    assert_int_equal(best_at(copy.text, "A new title"), 60);
}

TEST(each_first_mission_keeps_its_time)
{
    static const char *const STEMS[] = {"raid-1-first-light", "raid-2-long-lift",
                                        "raid-3-cinder-run", "raid-4-quiet-vault",
                                        "raid-5-iron-crown"};
    assert_true(load("{\"version\": 1, \"best_ticks\": {\"First Light\": 1, \"The Long Lift\": 2,"
                     "\"Cinder Run\": 3, \"The Quiet Vault\": 4, \"Iron Crown\": 5}}"));
    for (int i = 0; i < COUNT_OF(STEMS); i++) {
        const Mission mission = mission_at(STEMS[i], "");
        assert_int_equal(progress_best_ticks(&progress, &mission), i + 1);
        assert_false(progress_record(&progress, RECORD_TIME, &mission, 6));
    }
}

TEST(a_version_2_file_is_read)
{
    const Path echo = sandbox_write(&folder, "zones/écho.tmx", "");
    const Path namesake = sandbox_write(&folder, "zones/namesake.tmx", "");
    load_fixture("progress-v2.json");
    assert_int_equal(best_at("raid-1-first-light", "First Light"), 5100);
    assert_int_equal(best_at(echo.text, "Écho Cave"), 12000);
    assert_int_equal(best_at(namesake.text, "Écho Cave"), 12345);
    assert_int_equal(progress_best_ticks(&progress, KEYED("/maps/deep.tmx")), 777);
    assert_int_equal(progress_best_ticks(&progress, KEYED("lan/00c0ffee00c0ffee")), 4242);
}

TEST(a_version_2_file_is_brought_up_to_date_with_its_times_as_the_normal_ones)
{
    const Mission first = mission_shipped("raid-1-first-light");
    load_fixture("progress-v2.json");
    assert_true(progress_record(&progress, record_of_time(DIFFICULTY_HARD), &first, 9000));
    assert_true(progress_save(&progress, &said.error) && reload());
    assert_file_contains("\"version\":\t3");
    assert_int_equal(progress_best(&progress, record_of_time(DIFFICULTY_NORMAL), &first), 5100);
    assert_int_equal(progress_best(&progress, record_of_time(DIFFICULTY_HARD), &first), 9000);
    assert_int_equal(progress_best(&progress, record_of_time(DIFFICULTY_EASY), &first), 0);
    assert_int_equal(progress_best_ticks(&progress, KEYED("/maps/deep.tmx")), 777);
}

TEST(a_version_3_file_is_read)
{
    static const int EXPECTED[RECORD_COUNT] = {5100, 4800, 9000, 3, 7, 4, 0, 0};
    const Mission first = mission_shipped("raid-1-first-light");
    load_fixture("progress-v3.json");
    for (Record record = 0; record < RECORD_COUNT; record++) {
        assert_int_equal(progress_best(&progress, record, &first), EXPECTED[record]);
    }
    assert_int_equal(progress_best_ticks(&progress, &first), 4800);
    assert_int_equal(progress_best(&progress, RECORD_RACE, KEYED("zones/loop.tmx")), 2400);
    assert_int_equal(progress_best(&progress, RECORD_WAVE, KEYED("game/siege")), 11);
}

TEST(medals_add_up_and_a_later_wave_is_better)
{
    Progress other;
    assert_true(load("{}") && progress_load(&other, folder.text, &said));
    assert_true(progress_record(&progress, RECORD_MEDALS, KEYED("A"), 5));
    assert_false(progress_record(&progress, RECORD_MEDALS, KEYED("A"), 4));
    assert_true(progress_record(&other, RECORD_MEDALS, KEYED("A"), 2));
    assert_true(progress_record(&progress, RECORD_WAVE, KEYED("A"), 6));
    assert_false(progress_record(&progress, RECORD_WAVE, KEYED("A"), 5));
    assert_true(progress_record(&other, RECORD_WAVE, KEYED("A"), 7));
    assert_true(progress_save(&other, &said.error) && progress_save(&progress, &said.error));
    assert_true(reload());
    assert_int_equal(progress_best(&progress, RECORD_MEDALS, KEYED("A")), 7);
    assert_int_equal(progress_best(&progress, RECORD_WAVE, KEYED("A")), 7);
    assert_int_equal(progress_best_ticks(&progress, KEYED("A")), NOT_FINISHED);
    progress_close(&other);
}

TEST(a_mission_is_the_same_however_its_path_is_spelled)
{
    const Path shipped = folders_asset("data/../data/zones/raid-5-iron-crown.tmx");
    assert_string_equal(mission_at(shipped.text, "").key.text, "game/raid-5-iron-crown");
    sandbox_write(&folder, "zones/deep/tiles.txt", "");
    assert_string_equal(mission_at(path_join(folder.text, "./zones/deep/").text, "").key.text,
                        "zones/deep");
    const Path elsewhere = sandbox_write(&folder, "zones 2/deep", "");
    const Mission mission = mission_at(elsewhere.text, "");
    assert_true(mission.key.text[0] == '/' && path_ends_with(mission.key.text, "/zones 2/deep"));
}

TEST(a_hosts_level_is_the_games_own_only_if_it_is_unchanged)
{
    LevelLibrary library;
    Level level;
    Level sent;
    Reading reading = {0};
    Bytes packed = {0};
    level_library_open(&library, folder.text, &said);
    const int index = level_library_find(&library, "raid-5-iron-crown", &said.error);
    assert_true(level_library_load(&library, index, &level, &reading));
    level_pack(&level, &packed);
    assert_true(level_unpack(&sent, packed.data, packed.size, "the host", &said));
    assert_string_equal(mission_from_host(&library, &sent).key.text, "game/raid-5-iron-crown");
    sent.hash++;
    const Mission edited = mission_from_host(&library, &sent);
    assert_contains(edited.key.text, "lan/");
    assert_string_equal(edited.old_title, "");
    bytes_free(&packed);
    level_free(&sent);
    level_free(&level);
    reading_free(&reading);
    level_library_close(&library);
}

TEST(two_copies_keep_each_others_times)
{
    Progress other;
    assert_true(load("{\"missions\": {\"A\": 90}}") && progress_load(&other, folder.text, &said));
    progress_record(&other, RECORD_TIME, KEYED("A"), 10);
    progress_record(&other, RECORD_TIME, KEYED("B"), 20);
    progress_record(&progress, RECORD_TIME, KEYED("A"), 50);
    progress_record(&progress, RECORD_TIME, KEYED("C"), 30);
    assert_true(progress_save(&other, &said.error) && progress_save(&progress, &said.error));
    progress_refresh(&other);
    assert_int_equal(progress_best_ticks(&other, KEYED("A")), 10);
    assert_int_equal(progress_best_ticks(&other, KEYED("B")), 20);
    assert_int_equal(progress_best_ticks(&other, KEYED("C")), 30);
    progress_close(&other);
}

TEST(bad_times_warn_and_are_set_aside)
{
    assert_true(load("{\"mine\": 1, \"missions\": {\"A\": 7,\n\"B\": \"1:30\", \"C\": 1.5, "
                     "\"D\": -1, \"E\": 1e99}}"));
    assert_int_equal(said.warning_count, 4);
    assert_contains(said.warnings[0].text, "progress.json:2: the time for \"B\" must be");
    assert_int_equal(progress_best_ticks(&progress, KEYED("E")), NOT_FINISHED);
    assert_true(progress_record(&progress, RECORD_TIME, KEYED("B"), 90));
    assert_true(progress_save(&progress, &said.error) && reload());
    assert_int_equal(said.warning_count, 3);
    assert_int_equal(progress_best_ticks(&progress, KEYED("A")), 7);
    assert_int_equal(progress_best_ticks(&progress, KEYED("B")), 90);
    assert_file_contains("\"B_rejected\":\t\"1:30\"");
    assert_file_contains("\"mine\"");

    assert_true(load("{\"missions\": [5]}"));
    assert_contains(said.warnings[0].text, "must be an object");
    assert_true(progress_record(&progress, RECORD_TIME, KEYED("A"), 9) &&
                progress_save(&progress, &said.error));
    assert_file_contains("\"missions_rejected\":\t[5]");
}

TEST(a_great_many_bad_times_are_read_quickly)
{
    char *text = repeated("{\"missions\": {", "\"A\": 0,\n", 50000, "\"B\": 1}}");
    const clock_t start = clock();
    assert_true(load(text));
    assert_true(clock() - start < 2 * CLOCKS_PER_SEC);
    assert_int_equal(said.warning_count, MAX_WARNINGS);
    free(text);
}

TEST(a_broken_or_newer_file_is_not_saved_over)
{
    static const char *const TEXTS[] = {"{\"missions\": {\"A\": 7",
                                        "{\"version\": 4, \"missions\": {\"A\": 7}}"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_int_equal(load(TEXTS[i]), i == 1);
        assert_true(progress_record(&progress, RECORD_TIME, KEYED("B"), 5));
        assert_false(progress_save(&progress, &said.error));
        assert_file_contains(TEXTS[i]);
    }
}

static void die(int signal_number)
{
    _exit(signal_number);
}

/* The exit status of a process that saves a new time to a disk with room for half of the file. */
static int save_to_full_disk(void (*when_full)(int signal_number))
{
    if (fork() == 0) {
        signal(SIGXFSZ, when_full);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
        progress_record(&progress, RECORD_TIME, KEYED("A"), 3);
        _exit(progress_save(&progress, &said.error) ? 0 : 1);
    }
    int status = 0;
    wait(&status);
    return WEXITSTATUS(status);
}

TEST(a_full_disk_or_dying_while_saving_loses_nothing)
{
    assert_true(load("{\"missions\": {\"A\": 7}}"));
    assert_int_equal(save_to_full_disk(SIG_IGN), 1);
    assert_int_equal(save_to_full_disk(die), SIGXFSZ);
    assert_true(reload());
    assert_int_equal(progress_best_ticks(&progress, KEYED("A")), 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_better_time_is_kept),
        cmocka_unit_test(a_version_1_file_is_read),
        cmocka_unit_test(each_first_mission_keeps_its_time),
        cmocka_unit_test(a_version_2_file_is_read),
        cmocka_unit_test(a_version_2_file_is_brought_up_to_date_with_its_times_as_the_normal_ones),
        cmocka_unit_test(a_version_3_file_is_read),
        cmocka_unit_test(medals_add_up_and_a_later_wave_is_better),
        cmocka_unit_test(a_mission_is_the_same_however_its_path_is_spelled),
        cmocka_unit_test(a_hosts_level_is_the_games_own_only_if_it_is_unchanged),
        cmocka_unit_test(two_copies_keep_each_others_times),
        cmocka_unit_test(bad_times_warn_and_are_set_aside),
        cmocka_unit_test(a_great_many_bad_times_are_read_quickly),
        cmocka_unit_test(a_broken_or_newer_file_is_not_saved_over),
        cmocka_unit_test(a_full_disk_or_dying_while_saving_loses_nothing),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
