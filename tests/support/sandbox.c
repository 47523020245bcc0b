#include "support/sandbox.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/storage/files.h"
#include "support/check.h"

Path sandbox_make(void)
{
    Path folder = path_from("sandbox v1.é XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

/* Removes one level at a time, the deepest first. */
void sandbox_remove(const Path *folder)
{
    static const char *const LEVELS[] = {"*/*/*/*", "*/*/*", "*/*", "*", ""};
    for (size_t level = 0; level < sizeof LEVELS / sizeof *LEVELS; level++) {
        glob_t found = {0};
        glob(path_join(folder->text, LEVELS[level]).text, 0, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            assert_int_equal(remove(found.gl_pathv[i]), 0);
        }
        globfree(&found);
    }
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

int sandbox_count_files(const Path *folder)
{
    glob_t found = {0};
    glob(path_join(folder->text, "*").text, 0, NULL, &found);
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}
