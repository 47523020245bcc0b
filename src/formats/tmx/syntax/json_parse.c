/* A plain member becomes an attribute, and those in MEMBERS become children. */
#include <string.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "formats/tmx/syntax/json.h"

/* They take so few bytes each that the limits on size and values leave too many. */
enum {
    MAX_KEYED_PROPERTIES = 500000
};

/* An element whose children are still to be made. */
typedef struct {
    const cJSON *json;
    Element *element;
} Job;

typedef struct {
    Job *jobs;
    int job_count, job_capacity;
    Job job;             /* the one in hand */
    Element *last_child; /* of its element */
    Origin origin;
    int keyed_count;
    /* The tag and attributes of the next element, laid out as an Element has them. */
    char *strings;
    int length, capacity;
    Error *error;
} Builder;

static void put(Builder *builder, const char *text, char ending)
{
    const int length = (int)strlen(text);
    RESERVE(builder->strings, builder->capacity, builder->length + length + 1);
    memcpy(builder->strings + builder->length, text, (size_t)length);
    builder->length += length;
    builder->strings[builder->length++] = ending;
}

static void put_attribute(Builder *builder, const char *name, const char *value)
{
    put(builder, name, '\0');
    put(builder, value, '\0');
}

/* Makes an element of what has been put. Its parent is the job's element, or has no child yet. */
static Element *finish(Builder *builder, Element *parent, const cJSON *contents)
{
    Element *element = memory_zeroed(1, sizeof(Element) + (size_t)builder->length + 1);
    memcpy(element->strings, builder->strings, (size_t)builder->length);
    builder->length = 0;
    element->origin = builder->origin;
    element->parent = parent;
    if (parent) {
        *(parent->first_child ? &builder->last_child->next : &parent->first_child) = element;
    }
    if (parent == builder->job.element) {
        builder->last_child = element;
    }
    if (contents) {
        RESERVE(builder->jobs, builder->job_capacity, builder->job_count + 1);
        builder->jobs[builder->job_count++] = (Job){contents, element};
    }
    return element;
}

static const cJSON *member_of(const cJSON *object, const char *name)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

/* What is not plain gets a text that no reader of numbers takes. */
static const char *text_of(const cJSON *value)
{
    if (!value || cJSON_IsNull(value)) {
        return "";
    }
    if (cJSON_IsBool(value)) {
        return cJSON_IsTrue(value) ? "true" : "false";
    }
    return cJSON_IsString(value) ? value->valuestring : "...";
}

static bool refuse(const Builder *builder, const cJSON *member, const char *wanted)
{
    return FAIL_AT(builder->error, builder->origin, "\"%.32s\" is not %s", member->string, wanted);
}

/* On these, `type` says what the JSON object is. Elsewhere it is a class or a property's type. */
static bool is_typed_by_tag(const char *tag)
{
    static const char *const TAGS[] = {"map", "layer", "objectgroup", "group", "imagelayer"};
    for (int i = 0; i < COUNT_OF(TAGS); i++) {
        if (strcmp(tag, TAGS[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool put_object(Builder *builder, const cJSON *object, const char *tag)
{
    int count = 0;
    builder->origin.line = object->valueint;
    put(builder, tag, '\0');
    for (const cJSON *member = object->child; member; member = member->next) {
        const char *name = member->string;
        if (++count > MAX_ATTRIBUTES) {
            return FAIL_AT(builder->error, builder->origin,
                           "an object is past the limit of %d members", MAX_ATTRIBUTES);
        }
        if (name[0] && strcmp(name, "data") != 0 &&
            (strcmp(name, "type") != 0 || !is_typed_by_tag(tag))) {
            put_attribute(builder, name, text_of(member));
        }
    }
    return true;
}

static bool add_object(Builder *builder, const cJSON *object, const char *tag)
{
    if (!cJSON_IsObject(object)) {
        return FAIL_AT(builder->error, builder->origin, "a JSON object is needed for each %s", tag);
    }
    return put_object(builder, object, tag) && finish(builder, builder->job.element, object);
}

static bool add_list(Builder *builder, const cJSON *list, const char *tag)
{
    bool added = cJSON_IsArray(list) || refuse(builder, list, "a list");
    for (const cJSON *item = list->child; added && item; item = item->next) {
        added = add_object(builder, item, tag);
    }
    return added;
}

static bool add_layers(Builder *builder, const cJSON *list, const char *tag)
{
    bool added = cJSON_IsArray(list) || refuse(builder, list, "a list");
    for (const cJSON *item = list->child; added && item; item = item->next) {
        const char *type = text_of(member_of(item, "type"));
        const bool tiles = strcmp(type, "tilelayer") == 0;
        builder->origin.line = cJSON_IsObject(item) ? item->valueint : builder->origin.line;
        added = tiles || is_typed_by_tag(type)
                    ? add_object(builder, item, tiles ? tag : type)
                    : FAIL_AT(builder->error, builder->origin,
                              "the layer type \"%.32s\" is not tilelayer, objectgroup, "
                              "imagelayer or group",
                              type);
    }
    return added;
}

/* Its items are added when its own job comes up. */
static bool add_holder(Builder *builder, const cJSON *items, const char *tag)
{
    if (!cJSON_IsArray(items) && !cJSON_IsObject(items)) {
        return refuse(builder, items, "a list");
    }
    put(builder, tag, '\0');
    return finish(builder, builder->job.element, items);
}

/* Before Tiled 1.2, tiles were keyed by their ids, and their properties were kept apart. */
static bool add_tiles(Builder *builder, const cJSON *tiles, const char *tag)
{
    if (!cJSON_IsObject(tiles)) {
        return add_list(builder, tiles, tag);
    }
    const bool only_properties = strcmp(tiles->string, "tileproperties") == 0;
    for (const cJSON *tile = tiles->child; tile; tile = tile->next) {
        if (!cJSON_IsObject(tile)) {
            return refuse(builder, tile, "a tile");
        }
        if (only_properties) {
            put(builder, tag, '\0');
        } else if (!put_object(builder, tile, tag)) {
            return false;
        }
        put_attribute(builder, "id", tile->string);
        Element *element = finish(builder, builder->job.element, only_properties ? NULL : tile);
        if (only_properties) {
            put(builder, "properties", '\0');
            finish(builder, element, tile);
        }
    }
    return true;
}

/* They are keyed by name in a class's value, and everywhere before Tiled 1.2. */
static bool add_properties(Builder *builder, const cJSON *properties)
{
    if (!cJSON_IsObject(properties)) {
        return add_list(builder, properties, "property");
    }
    for (const cJSON *value = properties->child; value; value = value->next) {
        if (++builder->keyed_count > MAX_KEYED_PROPERTIES) {
            return FAIL_AT(builder->error, builder->origin,
                           "the file is past the limit of %d properties that are keyed by name",
                           MAX_KEYED_PROPERTIES);
        }
        put(builder, "property", '\0');
        put_attribute(builder, "name", value->string);
        put_attribute(builder, "value", text_of(value));
        Element *property = finish(builder, builder->job.element, NULL);
        if (cJSON_IsObject(value)) {
            put(builder, "properties", '\0');
            finish(builder, property, value);
        }
    }
    return true;
}

static bool add_class_value(Builder *builder, const cJSON *value, const char *tag)
{
    return !cJSON_IsObject(value) || add_holder(builder, value, tag);
}

static bool add_points(Builder *builder, const cJSON *points, const char *tag)
{
    if (!cJSON_IsArray(points)) {
        return refuse(builder, points, "a list");
    }
    put(builder, tag, '\0');
    put(builder, "points", '\0');
    for (const cJSON *point = points->child; point; point = point->next) {
        const char *x = text_of(member_of(point, "x"));
        const char *y = text_of(member_of(point, "y"));
        put(builder, x[0] ? x : "?", ',');
        put(builder, y[0] ? y : "?", ' ');
    }
    put(builder, "", '\0');
    return finish(builder, builder->job.element, NULL);
}

static bool add_flag(Builder *builder, const cJSON *flag, const char *tag)
{
    if (!cJSON_IsFalse(flag)) {
        put(builder, tag, '\0');
        finish(builder, builder->job.element, NULL);
    }
    return true;
}

static bool add_words(Builder *builder, const cJSON *words, const char *tag)
{
    for (const cJSON *word = words->child; word; word = word->next) {
        put(builder, tag, '\0');
        put_attribute(builder, "name", text_of(word));
        finish(builder, builder->job.element, NULL);
    }
    return true;
}

/* A layer's "data" or "chunks", or a chunk's "data". */
static bool add_data(Builder *builder, const cJSON *data, const char *tag)
{
    const bool chunks = strcmp(data->string, "chunks") == 0;
    if (!chunks && !cJSON_IsString(data)) {
        return refuse(builder, data, "a list of tile numbers");
    }
    Element *holder = builder->job.element;
    if (xml_is(holder, "layer")) {
        const char *encoding = xml_string(holder, "encoding");
        put(builder, tag, '\0');
        put_attribute(builder, "encoding", encoding[0] ? encoding : "csv");
        put_attribute(builder, "compression", xml_string(holder, "compression"));
        holder = finish(builder, holder, chunks ? data : NULL);
    }
    if (!chunks && !holder->text) {
        holder->text = source_from_bytes("", data->valuestring, strlen(data->valuestring)).text;
    }
    return true;
}

static const struct {
    const char *name, *tag;
    bool (*add)(Builder *builder, const cJSON *value, const char *tag);
} MEMBERS[] = {
    {"layers", "layer", add_layers},
    {"data", "data", add_data},
    {"chunks", "data", add_data},
    {"objects", "object", add_list},
    {"object", "object", add_object},
    {"objectgroup", "objectgroup", add_object},
    {"tilesets", "tileset", add_list},
    {"tileset", "tileset", add_object},
    {"tileoffset", "tileoffset", add_object},
    {"tiles", "tile", add_tiles},
    {"tileproperties", "tile", add_tiles},
    {"properties", "properties", add_holder},
    {"value", "properties", add_class_value},
    {"polygon", "polygon", add_points},
    {"polyline", "polyline", add_points},
    {"ellipse", "ellipse", add_flag},
    {"capsule", "capsule", add_flag},
    {"point", "point", add_flag},
    {"text", "text", add_flag},
    {"propertyTypes", "propertytype", add_list},
    {"members", "properties", add_holder},
    {"values", "value", add_words},
    {"useAs", "use", add_words},
};

static bool add_member(Builder *builder, const cJSON *member)
{
    const char *name = member->string;
    for (int i = 0; i < COUNT_OF(MEMBERS) && !cJSON_IsNull(member); i++) {
        if (name[0] == MEMBERS[i].name[0] && strcmp(name, MEMBERS[i].name) == 0) {
            return MEMBERS[i].add(builder, member, MEMBERS[i].tag);
        }
    }
    return true;
}

static bool add_children(Builder *builder, Job job)
{
    builder->job = job;
    builder->origin = job.element->origin;
    if (xml_is(job.element, "properties")) {
        return add_properties(builder, job.json);
    }
    if (xml_is(job.element, "data")) {
        return add_list(builder, job.json, "chunk");
    }
    bool added = true;
    for (const cJSON *member = job.json->child; added && member; member = member->next) {
        builder->origin = job.element->origin;
        added = add_member(builder, member);
    }
    return added;
}

/* Older files do not state their type. */
static const char *root_tag(const cJSON *root)
{
    static const struct {
        const char *tag, *telltale;
    } FILES[] = {
        {"map", "layers"},      {"map", "orientation"},   {"map", "width"},
        {"template", "object"}, {"world", "maps"},        {"world", "patterns"},
        {"tileset", "tiles"},   {"tileset", "tilewidth"}, {"project", "propertyTypes"},
        {"project", "folders"},
    };
    const char *type = text_of(member_of(root, "type"));
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        if (type[0] ? strcmp(type, FILES[i].tag) == 0 : !!member_of(root, FILES[i].telltale)) {
            return FILES[i].tag;
        }
    }
    return "unknown";
}

Element *json_parse(const Source *source, int *element_count, Error *error)
{
    cJSON *json = json_values(source, element_count, error);
    if (!json) {
        return NULL;
    }
    Builder builder = {.origin = {source->path, 1}, .error = error};
    const char *tag = root_tag(json);
    bool built = true;
    if (strcmp(tag, "unknown") == 0) {
        put(&builder, tag, '\0');
    } else {
        built = put_object(&builder, json, tag);
    }
    Element *root = finish(&builder, NULL, strcmp(tag, "unknown") == 0 ? NULL : json);
    for (int i = 0; built && i < builder.job_count; i++) {
        built = add_children(&builder, builder.jobs[i]);
    }
    free(builder.jobs);
    free(builder.strings);
    cJSON_Delete(json);
    if (!built) {
        xml_free(root);
        return NULL;
    }
    return root;
}
