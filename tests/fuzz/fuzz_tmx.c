/* A Tiled map, through to a Draft. After a '|' comes a tileset or template, saved as "link". */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "formats/tmx/tmx.h"

static char folder[] = "/tmp/versus-fuzz-XXXXXX";
static Path linked;

static void remove_folder(void)
{
    remove(linked.text);
    rmdir(folder);
}

static void save_linked(const uint8_t *data, size_t size)
{
    if (!linked.text[0]) {
        if (!mkdtemp(folder) || atexit(remove_folder) != 0) {
            abort();
        }
        linked = path_join(folder, "link");
    }
    remove(linked.text);
    FILE *file = fopen(linked.text, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *bar = memchr(data, '|', size);
    const size_t map_size = bar ? (size_t)(bar - data) : size;
    const size_t rest = map_size + (bar != NULL);
    save_linked(data + rest, size - rest);

    const Path path = path_join(folder, "fuzz.tmx");
    Source source = source_from_bytes(path.text, data, map_size);
    Draft draft = {0};
    Reading reading = {0};
    if (!tmx_read(&draft, &source, &reading) && !reading.diagnostics.error.text[0]) {
        __builtin_trap();
    }
    reading_free(&reading);
    draft_free(&draft);
    source_free(&source);
    return 0;
}
