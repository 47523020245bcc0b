/* The record of reading one zone: what there was to say, and which files it came from. */
#pragma once

#include "base/hash.h"
#include "base/source.h"

enum {
    SOLID_RULE_SIZE = 256
};

/* Start it zeroed, and free it whether or not reading succeeded. */
typedef struct {
    Diagnostics diagnostics;
    char solid_rule[SOLID_RULE_SIZE]; /* in words, what made tiles solid in a Tiled map, or "" */
    int shaped_tiles;                 /* solid cells of a Tiled map that are played as triangles */
    char **paths;                     /* every file and folder that was tried */
    int path_count, path_capacity;
} Reading;

void reading_add_path(Reading *reading, const char *path);

/* source_read(), with the path recorded even if it fails. */
bool reading_open(Reading *reading, Source *source, const char *path);

/* Changes whenever one of the paths is saved, made or removed. */
Hash reading_stamp(const Reading *reading);

void reading_free(Reading *reading);
