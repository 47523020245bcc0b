#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/storage/files.h"
#include "support/check.h"
#include "support/sandbox.h"

static const char LONG_TEXT[8192] = "new";
static const uid_t NOBODY = 65534;

static void assert_holds(const Path *folder, const char *name, const char *text)
{
    Source source = sandbox_read(folder, name);
    assert_string_equal(source.text, text);
    source_free(&source);
}

/* As on a disk that fills up half way through. */
static bool write_past_size_limit(const Path *file, Error *error)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof LONG_TEXT / 2, usual.rlim_max});
    const bool written = files_write_atomically(file->text, LONG_TEXT, sizeof LONG_TEXT, error);
    setrlimit(RLIMIT_FSIZE, &usual);
    return written;
}

TEST(missing_folders_are_made)
{
    const Path folder = sandbox_make();
    const Path file = sandbox_write(&folder, "a/b c/file", "text");
    assert_holds(&folder, "a/b c/file", "text");
    Error error;
    assert_true(files_make_folder(folder.text, &error));
    assert_false(files_make_folder(path_join(file.text, "under").text, &error));
    assert_contains(error.text, "b c/file: cannot make this folder");
    assert_false(files_write_atomically("", "text", 4, &error));
    sandbox_remove(&folder);
}

TEST(with_no_folder_nothing_is_saved_at_the_root)
{
    const Path path = path_join(path_join("", "replays").text, "last.replay");
    Error error;
    assert_string_equal(path.text, "");
    assert_false(files_write_atomically(path.text, "", 0, &error));
}

TEST(a_full_disk_loses_nothing)
{
    const Path folder = sandbox_make();
    const Path file = sandbox_write(&folder, "file", "old");
    Error error;
    signal(SIGXFSZ, SIG_IGN);
    assert_false(write_past_size_limit(&file, &error));
    assert_contains(error.text, "file: cannot save: ");
    assert_holds(&folder, "file", "old");
    assert_int_equal(sandbox_count_files(&folder), 1);
    sandbox_remove(&folder);
}

static void die(int signal_number)
{
    _exit(signal_number);
}

TEST(dying_half_way_loses_nothing)
{
    const Path folder = sandbox_make();
    const Path file = sandbox_write(&folder, "file", "old");
    if (fork() == 0) {
        signal(SIGXFSZ, die);
        write_past_size_limit(&file, &(Error){0});
        _exit(0);
    }
    int status = 0;
    wait(&status);
    assert_int_equal(WEXITSTATUS(status), SIGXFSZ);
    assert_holds(&folder, "file", "old");
    sandbox_remove(&folder);
}

/* Root may write anywhere, so it becomes another user, from inside the folder. */
static bool is_refused_in(const Path *folder)
{
    Error error;
    return chdir(folder->text) == 0 && (geteuid() != 0 || setuid(NOBODY) == 0) &&
           access("file", R_OK | W_OK) == 0 && !files_write_atomically("file", "new", 3, &error) &&
           strstr(error.text, "file: cannot save: Permission denied");
}

TEST(a_read_only_folder_loses_nothing)
{
    const Path folder = sandbox_make();
    const Path file = sandbox_write(&folder, "file", "old");
    chmod(file.text, 0666);
    chmod(folder.text, 0555);
    if (fork() == 0) {
        _exit(!is_refused_in(&folder));
    }
    int status = -1;
    wait(&status);
    chmod(folder.text, S_IRWXU);
    assert_int_equal(status, 0);
    assert_holds(&folder, "file", "old");
    assert_int_equal(sandbox_count_files(&folder), 1);
    sandbox_remove(&folder);
}

TEST(links_and_permissions_survive)
{
    const Path folder = sandbox_make();
    const Path target = sandbox_write(&folder, "target", "old");
    chmod(target.text, S_IRUSR | S_IWUSR);
    assert_int_equal(symlink("target", path_join(folder.text, "link").text), 0);
    sandbox_write(&folder, "link", "new");
    assert_holds(&folder, "target", "new");
    struct stat status;
    assert_int_equal(stat(target.text, &status), 0);
    assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    sandbox_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(missing_folders_are_made),
        cmocka_unit_test(with_no_folder_nothing_is_saved_at_the_root),
        cmocka_unit_test(a_full_disk_loses_nothing),
        cmocka_unit_test(dying_half_way_loses_nothing),
        cmocka_unit_test(a_read_only_folder_loses_nothing),
        cmocka_unit_test(links_and_permissions_survive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
