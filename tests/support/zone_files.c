#include "support/zone_files.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "platform/storage/files.h"
#include "support/sandbox.h"

static Path root;
static Loaded latest;

static void forget_latest(void)
{
    draft_free(&latest.draft);
    level_free(&latest.level);
    reading_free(&latest.reading);
    latest.error = latest.reading.diagnostics.error.text;
}

static void remove_scratch(void)
{
    sandbox_remove(&root);
}

Path scratch_path(const char *name)
{
    if (!root.text[0]) {
        root = sandbox_make_named("scratch-");
        assert_int_equal(atexit(remove_scratch), 0);
    }
    const Path path = path_join(root.text, name);
    const Path folder = path_beside(path.text, "");
    Error error;
    files_make_folder(folder.text, &error);
    return path;
}

Path scratch_write_bytes(const char *name, const void *bytes, size_t size)
{
    const Path path = scratch_path(name);
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

Path scratch_write(const char *name, const char *text)
{
    return scratch_write_bytes(name, text, strlen(text));
}

const Loaded *parse_zone(const char *name, const char *text)
{
    forget_latest();
    const Path path = scratch_path(name);
    Source source = source_from_bytes(path.text, text, strlen(text));
    latest.succeeded = zone_file_parse(&latest.draft, &source, &latest.reading);
    source_free(&source);
    return &latest;
}

const Loaded *load_zone(const char *path)
{
    forget_latest();
    latest.succeeded = zone_file_load(&latest.level, path, &latest.reading);
    return &latest;
}

const Loaded *accepted(const Loaded *loaded)
{
    assert_string_equal(loaded->error, "");
    assert_true(loaded->succeeded);
    return loaded;
}

char *repeated(const char *head, const char *piece, int count, const char *tail)
{
    const size_t length = strlen(piece);
    char *text = NEW_ARRAY(char, strlen(head) + length * (size_t)count + strlen(tail) + 1);
    char *end = text + sprintf(text, "%s", head);
    for (int i = 0; i < count; i++) {
        end = (char *)memcpy(end, piece, length + 1) + length;
    }
    memcpy(end, tail, strlen(tail) + 1);
    return text;
}

const char *tiles_as_text(const Tilemap *tiles)
{
    static char text[MESSAGE_SIZE];
    assert_true((tiles->columns + 1) * tiles->rows < MESSAGE_SIZE);
    char *end = text;
    for (int row = 0; row < tiles->rows; row++) {
        *end++ = '/';
        for (int column = 0; column < tiles->columns; column++) {
            *end++ = "-.#"[sign_of(tilemap_at(tiles, column, row)) + 1];
        }
    }
    *end = '\0';
    return text;
}
