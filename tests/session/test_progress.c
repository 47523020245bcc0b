#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "session/progress.h"
#include "support/sandbox.h"
#include "support/zone_files.h"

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
    assert_int_equal(progress_best_ticks(&progress, "A"), NOT_FINISHED);
    assert_true(progress_record_finish(&progress, "A", 500));
    assert_false(progress_record_finish(&progress, "A", 500));
    assert_true(progress_record_finish(&progress, "A", 499));
    assert_false(progress_record_finish(&progress, "A", 600));
    assert_true(progress_record_finish(&progress, "a \"é\"", 0));
    assert_true(progress_save(&progress, &said.error) && reload());
    assert_int_equal(progress_best_ticks(&progress, "A"), 499);
    assert_int_equal(progress_best_ticks(&progress, "a \"é\""), 1);
    assert_int_equal(progress_best_ticks(&progress, "a"), NOT_FINISHED);
}

TEST(a_version_1_file_is_read)
{
    const char *checkout = getenv("VERSUS_SOURCE");
    const Path root = path_from(checkout ? checkout : "..");
    Source fixture = sandbox_read(&root, "tests/fixtures/progress-v1.json");
    assert_true(load(fixture.text));
    source_free(&fixture);
    assert_int_equal(said.warning_count, 0);
    assert_int_equal(progress_best_ticks(&progress, "First Light"), 5400);
    assert_int_equal(progress_best_ticks(&progress, "Écho Cave"), 12345);
}

TEST(bad_times_warn_and_are_set_aside)
{
    assert_true(load("{\"mine\": 1, \"best_ticks\": {\"A\": 7,\n\"B\": \"1:30\", \"C\": 1.5, "
                     "\"D\": -1, \"E\": 1e99}}"));
    assert_int_equal(said.warning_count, 4);
    assert_contains(said.warnings[0].text, "progress.json:2: the time for \"B\" must be");
    assert_int_equal(progress_best_ticks(&progress, "E"), NOT_FINISHED);
    assert_true(progress_record_finish(&progress, "B", 90));
    assert_true(progress_save(&progress, &said.error) && reload());
    assert_int_equal(said.warning_count, 3);
    assert_int_equal(progress_best_ticks(&progress, "A"), 7);
    assert_int_equal(progress_best_ticks(&progress, "B"), 90);
    assert_file_contains("\"B_rejected\":\t\"1:30\"");
    assert_file_contains("\"mine\"");

    assert_true(load("{\"best_ticks\": [5]}"));
    assert_contains(said.warnings[0].text, "must be an object");
    assert_true(progress_record_finish(&progress, "A", 9) && progress_save(&progress, &said.error));
    assert_file_contains("\"best_ticks_rejected\":\t[5]");
}

TEST(a_great_many_bad_times_are_read_quickly)
{
    char *text = repeated("{\"best_ticks\": {", "\"A\": 0,\n", 50000, "\"B\": 1}}");
    const clock_t start = clock();
    assert_true(load(text));
    assert_true(clock() - start < 2 * CLOCKS_PER_SEC);
    assert_int_equal(said.warning_count, MAX_WARNINGS);
    free(text);
}

TEST(a_broken_or_newer_file_is_not_saved_over)
{
    static const char *const TEXTS[] = {"{\"best_ticks\": {\"A\": 7",
                                        "{\"version\": 2, \"best_ticks\": {\"A\": 7}}"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_int_equal(load(TEXTS[i]), i == 1);
        assert_true(progress_record_finish(&progress, "B", 5));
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
        progress_record_finish(&progress, "A", 3);
        _exit(progress_save(&progress, &said.error) ? 0 : 1);
    }
    int status = 0;
    wait(&status);
    return WEXITSTATUS(status);
}

TEST(a_full_disk_or_dying_while_saving_loses_nothing)
{
    assert_true(load("{\"best_ticks\": {\"A\": 7}}"));
    assert_int_equal(save_to_full_disk(SIG_IGN), 1);
    assert_int_equal(save_to_full_disk(die), SIGXFSZ);
    assert_true(reload());
    assert_int_equal(progress_best_ticks(&progress, "A"), 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_better_time_is_kept),
        cmocka_unit_test(a_version_1_file_is_read),
        cmocka_unit_test(bad_times_warn_and_are_set_aside),
        cmocka_unit_test(a_great_many_bad_times_are_read_quickly),
        cmocka_unit_test(a_broken_or_newer_file_is_not_saved_over),
        cmocka_unit_test(a_full_disk_or_dying_while_saving_loses_nothing),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
