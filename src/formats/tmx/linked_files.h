/* The tilesets and templates that a map names. Each is read once, however often it is named. */
#pragma once

#include <libxml/hash.h>

#include "formats/reading.h"
#include "formats/tmx/xml.h"

enum {
    MAX_LINKS = 1000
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
} LinkedFiles;

/* Reads a source whose root must be `tag`: "map", "tileset" or "template". NULL on failure. */
Element *linked_files_parse(LinkedFiles *links, Source *source, const char *tag);

/* The file that an attribute names, beside the one that the element is in. NULL on failure. */
LinkedFile *linked_files_follow(LinkedFiles *links, const Element *from, const char *attribute,
                                const char *tag);

void linked_files_free(LinkedFiles *links);
