/* The tilesets and templates that a map names. Each is read once, however often it is named. */
#pragma once

#include <libxml/hash.h>

#include "formats/reading.h"
#include "formats/tmx/properties.h"

enum {
    MAX_LINKS = 1000,
    MAX_DESCRIBED_TILES = 512 * 512 /* a different one for every cell of the largest map */
};

typedef struct {
    Element *root;
    void *meaning; /* NULL until the caller stores what it made of the file; freed with free() */
} LinkedFile;

/* Start it zeroed, but for the reading. */
typedef struct {
    Reading *reading;
    xmlHashTable *by_path;
    size_t total_size;
    int element_count;
    Project project;
    int described_tile_count;
    int shaped_tile_count; /* of those, the ones that have collision shapes */
} LinkedFiles;

/* Reads XML or JSON whose root must be `tag`: "map", "tileset" or "template". NULL on failure. */
Element *linked_files_parse(LinkedFiles *links, Source *source, const char *tag);

/* The file that an attribute names, beside the one that the element is in. NULL on failure. */
LinkedFile *linked_files_follow(LinkedFiles *links, const Element *from, const char *attribute,
                                const char *tag);

void linked_files_free(LinkedFiles *links);
