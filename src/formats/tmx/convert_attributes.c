/* The properties that link entities, time them and word them. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "formats/attribute_text.h"
#include "formats/tmx/convert.h"

enum {
    LONGEST_ID = 16
};

/* The list of targets that a property adds to, or ATTRIBUTE_COUNT. */
static Attribute list_of(const Element *property)
{
    const Property called = property_called(xml_string(property, "name"));
    Attribute list = ATTRIBUTE_TARGET;
    while (list <= ATTRIBUTE_ALARM && property_of_attribute(list) != called) {
        list++;
    }
    return list <= ATTRIBUTE_ALARM ? list : ATTRIBUTE_COUNT;
}

static bool is_reference(const Element *property)
{
    return strcmp(xml_string(property, "type"), "object") == 0;
}

static int compare_ids(const void *first, const void *second)
{
    return strncmp(*(const char *const *)first, *(const char *const *)second, LONGEST_ID);
}

References references_in(const Map *map)
{
    References references = {NEW_ARRAY(const char *, 1), 0};
    int capacity = 1;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int i = 0; i < layer->object_count; i++) {
            FOR_CHILDREN (property, xml_child(layer->objects[i].element, "properties"),
                          "property") {
                if (is_reference(property) && list_of(property) != ATTRIBUTE_COUNT) {
                    RESERVE(references.ids, capacity, references.count + 1);
                    references.ids[references.count++] = xml_string(property, "value");
                }
            }
        }
    }
    qsort(references.ids, (size_t)references.count, sizeof *references.ids, compare_ids);
    return references;
}

typedef struct {
    Doubts *doubts;
    Origin origin;
    EntityKind kind;
    Attributes attributes;
} Gathering;

static void gather(Gathering *gathering, Attribute attribute, const char *value)
{
    const char *name = attribute_name((int)attribute);
    if (!kind_has_attribute(gathering->kind, attribute)) {
        if (attribute != ATTRIBUTE_NAME) {
            doubt(gathering->doubts, gathering->origin,
                  "the property \"%s\" is ignored, since %s does not have it", name,
                  ENTITY_KINDS[gathering->kind].name);
        }
        return;
    }
    const char *wanted = attribute_read(&gathering->attributes, attribute, value);
    if (wanted) {
        const bool is_cut = attribute == ATTRIBUTE_TEXT || (int)attribute < NAME_LISTS;
        doubt(gathering->doubts, gathering->origin,
              "the value \"%.32s\" of the property %s is %s: it must be %s", value, name,
              is_cut ? "cut short" : "ignored", wanted);
    }
}

Attributes attributes_stated(const Conversion *conversion, const StatedAttributes *stated,
                             EntityKind kind, Origin origin)
{
    Gathering gathering = {conversion->doubts, origin, .kind = kind};
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (stated->values[attribute]) {
            gather(&gathering, attribute, stated->values[attribute]);
        }
    }
    return gathering.attributes;
}

static void gather_id(Gathering *gathering, Attribute list, const char *id)
{
    char name[LONGEST_ID + 2];
    snprintf(name, sizeof name, "#%.*s", LONGEST_ID, id);
    gather(gathering, list, name);
}

/* Tiled saves a reference to nothing as 0. */
static void gather_own_list(Gathering *gathering, const Element *property)
{
    const char *value = xml_string(property, "value");
    if (!is_reference(property)) {
        gather(gathering, list_of(property), !value[0] && property->text ? property->text : value);
    } else if (value[0] && strcmp(value, "0") != 0) {
        gather_id(gathering, list_of(property), value);
    }
}

Attributes attributes_of_object(const Conversion *conversion, const MapObject *object,
                                const References *references)
{
    const Element *own = xml_child(object->element, "properties");
    StatedAttributes stated = object->attributes;
    FOR_CHILDREN (property, own, "property") {
        if (list_of(property) != ATTRIBUTE_COUNT) {
            stated.values[list_of(property)] = NULL;
        }
    }
    Gathering gathering = {conversion->doubts, object->element->origin,
                           .kind = object_kind(object)};
    gathering.attributes = attributes_stated(conversion, &stated, gathering.kind, gathering.origin);
    FOR_CHILDREN (property, own, "property") {
        if (list_of(property) != ATTRIBUTE_COUNT) {
            gather_own_list(&gathering, property);
        }
    }
    const char *id = xml_string(object->element, "id");
    if (id[0] && bsearch(&id, references->ids, (size_t)references->count, sizeof id, compare_ids)) {
        gather_id(&gathering, ATTRIBUTE_NAME, id);
    }
    /* A Name is often only a note, so one that is too long for a link is no fault. */
    attribute_read(&gathering.attributes, ATTRIBUTE_NAME, object->name);
    return gathering.attributes;
}
