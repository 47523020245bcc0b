/* The three text forms, through to a Level. A '|' starts another file of the same folder. */
#include <stdint.h>
#include <string.h>

#include "formats/text_zone.h"
#include "game/level/level.h"
#include "nav/auto_place.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Draft draft = {0};
    Diagnostics diagnostics = {0};
    bool read = true;
    for (size_t start = 0; read && start <= size;) {
        const uint8_t *bar = memchr(data + start, '|', size - start);
        const size_t end = bar ? (size_t)(bar - data) : size;
        Source source = source_from_bytes("fuzz.dat", data + start, end - start);
        read = text_zone_read(&draft, &source, &diagnostics);
        source_free(&source);
        start = end + 1;
    }
    Level level;
    if (read && level_build_playable(&level, &draft, "fuzz.dat", &diagnostics)) {
        level_free(&level);
    } else if (!diagnostics.error.text[0]) {
        __builtin_trap();
    }
    draft_free(&draft);
    return 0;
}
