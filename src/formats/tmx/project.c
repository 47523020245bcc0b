#include "formats/tmx/project.h"

#include <string.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/scalar.h"
#include "formats/tmx/syntax/json.h"

enum {
    MAX_PROJECT_SIZE = 1024 * 1024,
    CLASS_NESTING = 4 /* how many classes deep a default is still found */
};

static unsigned uses_of(const Element *type)
{
    static const struct {
        const char *name;
        ClassUse use;
    } USES[] = {{"map", CLASS_FOR_MAP},
                {"layer", CLASS_FOR_LAYER},
                {"tile", CLASS_FOR_TILE},
                {"object", CLASS_FOR_OBJECT}};
    unsigned uses = xml_string(type, "useAs")[0] ? 0 : ~0u;
    FOR_CHILDREN (use, type, "use") {
        for (int i = 0; i < COUNT_OF(USES); i++) {
            uses |= strcmp(xml_string(use, "name"), USES[i].name) == 0 ? USES[i].use : 0;
        }
    }
    return uses;
}

static CustomType *new_type(const Element *element)
{
    const bool flags = xml_flag(element, "valuesAsFlags", false);
    const bool numbered = strcmp(xml_string(element, "storageType"), "string") != 0;
    enum {
        MOST_FLAGS = 8 /* of an enum of flags, only one of the first few, set alone, has a name */
    };
    size_t count = 0;
    FOR_CHILDREN (value, element, "value") {
        count++;
    }
    count = flags ? (1u << (MOST_FLAGS - 1)) + 1 : count;
    CustomType *type = memory_zeroed(1, sizeof(CustomType) + count * sizeof(const char *));
    type->uses = uses_of(element);
    type->name_count = numbered ? (int)count : 0;
    for (int i = 0; i < type->name_count; i++) {
        type->names[i] = i > 0 ? "several flags" : "";
    }
    int number = flags;
    FOR_CHILDREN (value, element, "value") {
        if (number < type->name_count) {
            type->names[number] = xml_string(value, "name");
            number = flags ? 2 * number : number + 1;
        }
    }
    return type;
}

static const xmlChar *key_of(const Element *type)
{
    return (const xmlChar *)xml_string(type, "name");
}

static void read_types(Project *project)
{
    enum {
        BUCKETS = 4096
    };
    project->types = xmlHashCreate(BUCKETS);
    FOR_CHILDREN (element, project->root, "propertytype") {
        if (!xmlHashLookup(project->types, key_of(element))) {
            xmlHashAddEntry(project->types, key_of(element), new_type(element));
        }
    }
    /* Each round takes defaults one class further out, whatever order the classes come in. */
    for (int round = 0; round < CLASS_NESTING; round++) {
        FOR_CHILDREN (element, project->root, "propertytype") {
            custom_type_read_members(xmlHashLookup(project->types, key_of(element)), element,
                                     project);
        }
    }
}

static Element *read_project(const char *path, Reading *reading)
{
    reading_add_path(reading, path);
    /* The tree borrows its path, and the reading's copy lasts. */
    const Origin origin = {reading->paths[reading->path_count - 1], 0};
    Source source;
    Error error;
    int element_count = 0;
    Element *root = NULL;
    if (source_read(&source, origin.file, &error) && source_decode(&source, &error) &&
        (source.size <= MAX_PROJECT_SIZE ||
         FAIL_AT(&error, origin, "the project is past the limit of %d MB",
                 MAX_PROJECT_SIZE >> 20))) {
        root = json_parse(&source, &element_count, &error);
    }
    if (!root) {
        diagnostics_warn(&reading->diagnostics, (Origin){0},
                         "%s, so its classes and enums are left out", error.text);
    }
    source_free(&source);
    return root;
}

static bool is_project(const char *name)
{
    return name[0] != '.' && path_ends_with(name, ".tiled-project");
}

Project project_beside(const char *map_path, Reading *reading)
{
    Project project = {0};
    const Path folder = path_beside(map_path, ".");
    FileNames found;
    if (!file_names_in(&found, folder.text, is_project)) {
        return project;
    }
    if (found.count > 1) {
        diagnostics_warn(&reading->diagnostics, (Origin){map_path, 0},
                         "of the %d Tiled projects beside the map, only \"%.64s\" is read",
                         found.count, found.names[0]);
    }
    if (found.count > 0) {
        const Path path = path_beside(map_path, found.names[0]);
        project.root = read_project(path.text, reading);
        read_types(&project);
    }
    file_names_free(&found);
    return project;
}

static void free_type(void *type, const xmlChar *name)
{
    (void)name;
    free(type);
}

void project_free(Project *project)
{
    xmlHashFree(project->types, free_type);
    xml_free(project->root);
    *project = (Project){0};
}
