/* Zone files in a scratch folder that is removed when the test program ends. */
#pragma once

#include "base/path.h"
#include "formats/zone_file.h"
#include "support/check.h"

/* Each is valid until the next call here that reads a zone. */
typedef struct {
    bool succeeded;
    Draft draft; /* after parse_zone() */
    Level level; /* after load_zone() */
    Reading reading;
    const char *error;
} Loaded;

/* The name may have one folder in it, which is made. */
Path scratch_path(const char *name);
Path scratch_write(const char *name, const char *text);
Path scratch_write_bytes(const char *name, const void *bytes, size_t size);

/* Reads text as if it were that file of the scratch folder, and stops short of building a Level. */
const Loaded *parse_zone(const char *name, const char *text);

const Loaded *load_zone(const char *path);

/* Fails the test, with the message, if the zone was refused. */
const Loaded *accepted(const Loaded *loaded);

/* `head`, then `count` copies of `piece`, then `tail`. Release it with free(). */
char *repeated(const char *head, const char *piece, int count, const char *tail);

/* A row after each '/': '#' is solid, '-' is backdrop and '.' is empty. Valid until the next call.
 */
const char *tiles_as_text(const Tilemap *tiles);

#define assert_placed(placement, wanted_kind, wanted_x, wanted_y)                                  \
    do {                                                                                           \
        assert_int_equal((placement).kind, wanted_kind);                                           \
        assert_near((placement).position.x, wanted_x, 0);                                          \
        assert_near((placement).position.y, wanted_y, 0);                                          \
    } while (0)
