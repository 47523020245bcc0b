#include "formats/tmx/linked_files.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"

Element *linked_files_parse(LinkedFiles *links, Source *source, const char *tag)
{
    Error *error = &links->reading->diagnostics.error;
    if (!source_decode(source, error)) {
        return NULL;
    }
    if (source_first_letter(source) == '{') {
        error_set(error, (Origin){source->path, 1},
                  "this is JSON, which is not read: in Tiled, save the map as TMX, with its "
                  "tilesets as TSX and its templates as TX");
        return NULL;
    }
    Element *root = xml_parse(source, &links->element_count, error);
    if (root && !xml_is(root, tag)) {
        error_set(error, root->origin, "this is not a Tiled %s: it starts with <%.32s>", tag,
                  root->strings);
        xml_free(root);
        return NULL;
    }
    return root;
}

static Element *read_linked(LinkedFiles *links, const Element *from, const char *path,
                            const char *tag)
{
    Reading *reading = links->reading;
    Error *error = &reading->diagnostics.error;
    Source source;
    if (!reading_open(reading, &source, path)) {
        const Error cause = *error;
        error_set(error, from->origin, "cannot read the %s %s", tag, cause.text);
        return NULL;
    }
    /* The tree borrows its path, and the reading's copy lasts. */
    source.path = reading->paths[reading->path_count - 1];
    links->total_size += source.size;
    Element *root = NULL;
    if (links->total_size > MAX_FILE_SIZE || xmlHashSize(links->by_path) == MAX_LINKS) {
        error_set(error, from->origin,
                  "the tilesets and templates are past the limit of %d files or %d MB in all",
                  MAX_LINKS, MAX_FILE_SIZE >> 20);
    } else {
        root = linked_files_parse(links, &source, tag);
    }
    source_free(&source);
    return root;
}

LinkedFile *linked_files_follow(LinkedFiles *links, const Element *from, const char *attribute,
                                const char *tag)
{
    const Path path = path_beside(from->origin.file, xml_string(from, attribute));
    const xmlChar *key = (const xmlChar *)path.text;
    if (!links->by_path) {
        links->by_path = xmlHashCreate(MAX_LINKS);
    }
    LinkedFile *link = xmlHashLookup2(links->by_path, key, (const xmlChar *)tag);
    Element *root = link ? NULL : read_linked(links, from, path.text, tag);
    if (root) {
        link = NEW_ARRAY(LinkedFile, 1);
        link->root = root;
        xmlHashAddEntry2(links->by_path, key, (const xmlChar *)tag, link);
    }
    return link;
}

static void free_link(void *entry, const xmlChar *key)
{
    (void)key;
    LinkedFile *link = entry;
    xml_free(link->root);
    free(link->meaning);
    free(link);
}

void linked_files_free(LinkedFiles *links)
{
    xmlHashFree(links->by_path, free_link);
    links->by_path = NULL;
}
