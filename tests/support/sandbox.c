#include "support/sandbox.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/filesystem.h"
#include "platform/calendar.h"
#include "platform/process.h"
#include "platform/storage/files.h"
#include "support/check.h"

Path sandbox_make_named(const char *start)
{
    static int count;
    Path folder;
    Error error;
    snprintf(folder.text, sizeof folder.text, "%s%" PRIu64 "-%d-%d", start, process_id(),
             calendar_now().microseconds, ++count);
    assert_false(file_exists(folder.text));
    assert_true(files_make_folder(folder.text, &error));
    return folder;
}

Path sandbox_make(void)
{
    return sandbox_make_named("sandbox v1.é ");
}

static bool is_inside(const char *name)
{
    return strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a test's folders. */
void sandbox_remove(const Path *folder)
{
    FileNames found;
    file_names_in(&found, folder->text, is_inside);
    for (int i = 0; i < found.count; i++) {
        const Path path = path_join(folder->text, found.names[i]);
        if (!file_remove(path.text)) {
            sandbox_remove(&path);
        }
    }
    file_names_free(&found);
    assert_int_equal(rmdir(folder->text), 0);
}

Path sandbox_write(const Path *folder, const char *name, const char *text)
{
    const Path path = path_join(folder->text, name);
    Error error;
    assert_true(files_write_atomically(path.text, text, strlen(text), &error));
    return path;
}

Source sandbox_read(const Path *folder, const char *name)
{
    Source source;
    Error error;
    assert_true(source_read(&source, path_join(folder->text, name).text, &error));
    source.path = name;
    return source;
}

static bool is_visible(const char *name)
{
    return name[0] != '.';
}

int sandbox_count_files(const Path *folder)
{
    FileNames found;
    file_names_in(&found, folder->text, is_visible);
    const int count = found.count;
    file_names_free(&found);
    return count;
}
