/* A Tiled map, through to a Draft. After a '|' comes a tileset or template, saved as "link", and
 * after another, a project. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "base/scalar.h"
#include "formats/tmx/tmx.h"

static const char *const BESIDE[] = {"link", "fuzz.tiled-project"};

static char folder[] = "/tmp/versus-fuzz-XXXXXX";

static void remove_beside(void)
{
    for (int i = 0; i < COUNT_OF(BESIDE); i++) {
        const Path path = path_join(folder, BESIDE[i]);
        remove(path.text);
    }
}

static void remove_folder(void)
{
    remove_beside();
    rmdir(folder);
}

static size_t part_size(const uint8_t *data, size_t size)
{
    const uint8_t *bar = memchr(data, '|', size);
    return bar ? (size_t)(bar - data) : size;
}

static void save_beside(const uint8_t *data, size_t size)
{
    static bool made;
    if (!made && (!mkdtemp(folder) || atexit(remove_folder) != 0)) {
        abort();
    }
    made = true;
    remove_beside();
    size_t at = part_size(data, size);
    for (int i = 0; i < COUNT_OF(BESIDE) && at++ < size; i++) {
        const size_t length = part_size(data + at, size - at);
        const Path path = path_join(folder, BESIDE[i]);
        FILE *file = fopen(path.text, "wb");
        if (!file || fwrite(data + at, 1, length, file) != length || fclose(file) != 0) {
            abort();
        }
        at += length;
    }
}

static void fuzz_tiled_map(const uint8_t *data, size_t size)
{
    save_beside(data, size);
    const Path path = path_join(folder, "map");
    Source source = source_from_bytes(path.text, data, part_size(data, size));
    Draft draft = {0};
    Reading reading = {0};
    if (!tmx_read(&draft, &source, &reading) && !reading.diagnostics.error.text[0]) {
        __builtin_trap();
    }
    reading_free(&reading);
    draft_free(&draft);
    source_free(&source);
}
