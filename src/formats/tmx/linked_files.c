#include "formats/tmx/linked_files.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "formats/tmx/project.h"
#include "formats/tmx/syntax/json.h"

static void refuse_root(const Element *root, const char *tag, bool is_json, Error *error)
{
    if (xml_is(root, "world")) {
        error_set(error, root->origin,
                  "this is a Tiled world, which only lists maps: a zone is one of those maps");
    } else if (!is_json) {
        error_set(error, root->origin, "this is not a Tiled %s: it starts with <%.32s>", tag,
                  root->strings);
    } else if (xml_is(root, "unknown")) {
        error_set(error, root->origin, "this is JSON, but not a Tiled %s", tag);
    } else {
        error_set(error, root->origin, "this is not a Tiled %s: it is a %s", tag, root->strings);
    }
}

Element *linked_files_parse(LinkedFiles *links, Source *source, const char *tag)
{
    Error *error = &links->reading->diagnostics.error;
    if (!source_decode(source, error)) {
        return NULL;
    }
    const bool is_json = source_first_letter(source) == '{';
    Element *root = is_json ? json_parse(source, &links->element_count, error)
                            : xml_parse(source, &links->element_count, error);
    if (root && !xml_is(root, tag)) {
        refuse_root(root, tag, is_json, error);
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
    project_free(&links->project);
}
