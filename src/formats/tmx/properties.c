#include "formats/tmx/properties.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/number.h"
#include "formats/tmx/spelling.h"
#include "game/level/placement.h"

enum {
    LONGEST_NAME = 255 /* of a type, so that looking one up for every object is cheap */
};

static const char *const NAMES[PROPERTY_COUNT] = {
    [PROPERTY_COLLIDES] = "collides",
    [PROPERTY_VARIANT] = "variant",
    [PROPERTY_FACING] = "facing",
    [PROPERTY_DX] = "dx",
    [PROPERTY_DY] = "dy",
    [PROPERTY_TEXT] = "text",
    [PROPERTY_NAME] = "name",
    [PROPERTY_AUTHOR] = "author",
    [PROPERTY_THEME] = "theme",
    [PROPERTY_KIND] = "kind",
    [PROPERTY_LANDMARK] = "landmark",
    [PROPERTY_LIGHT] = "light",
    [PROPERTY_MATERIAL] = "material",
    [PROPERTY_DIRECTION] = "direction",
    [PROPERTY_STRENGTH] = "strength",
    [PROPERTY_RISE] = "rise",
    [PROPERTY_GRAVITY] = "gravity",
    [PROPERTY_DESCRIPTION] = "description",
    [PROPERTY_BRIEFING] = "briefing",
    [PROPERTY_WIDTH] = "width",
    [PROPERTY_TARGET] = "target",
    [PROPERTY_STOP] = "stop",
    [PROPERTY_ALARM] = "alarm",
    [PROPERTY_START] = "start",
    [PROPERTY_TIMES] = "count",
    [PROPERTY_DELAY] = "delay",
    [PROPERTY_REPEAT] = "repeat",
    [PROPERTY_LIMIT] = "limit",
    [PROPERTY_SPEED] = "speed",
    [PROPERTY_ONCE] = "once",
    [PROPERTY_ORDER] = "order",
};

const char *property_name(Property property)
{
    return NAMES[property];
}

static bool is_called(Property property, const char *name)
{
    if (property < PROPERTY_TARGET || property > PROPERTY_ALARM ||
        !starts_with_ignoring_case(name, NAMES[property])) {
        return equal_ignoring_case(name, NAMES[property]);
    }
    const char *number = name + strlen(NAMES[property]);
    return number[strspn(number, "0123456789")] == '\0';
}

Property property_called(const char *name)
{
    Property property = 0;
    while (property < PROPERTY_COUNT && !is_called(property, name)) {
        property++;
    }
    return equal_ignoring_case(name, "solid") ? PROPERTY_COLLIDES : property;
}

_Static_assert(PROPERTY_ORDER - PROPERTY_TARGET == ATTRIBUTE_ORDER - ATTRIBUTE_TARGET,
               "those between are in the same order");

Property property_of_attribute(Attribute attribute)
{
    if (attribute == ATTRIBUTE_NAME || attribute == ATTRIBUTE_TEXT) {
        return attribute == ATTRIBUTE_NAME ? PROPERTY_NAME : PROPERTY_TEXT;
    }
    return (Property)(PROPERTY_TARGET + (attribute - ATTRIBUTE_TARGET));
}

StatedAttributes properties_attributes(const Properties *properties)
{
    StatedAttributes stated;
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        stated.values[attribute] = properties->values[property_of_attribute(attribute)];
    }
    return stated;
}

const char *property_meant(const char *name)
{
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        if (is_misspelling(name, NAMES[property])) {
            return NAMES[property];
        }
    }
    if (is_reminiscent(name, "collides")) {
        return "collides";
    }
    return is_reminiscent(name, "solid") ? "solid" : NULL;
}

bool property_is_true(const char *value)
{
    return value && (equal_ignoring_case(value, "true") || equal_ignoring_case(value, "yes") ||
                     strcmp(value, "1") == 0);
}

static const CustomType *type_called(const Project *project, const char *name)
{
    return project->types && name && name[0] && memchr(name, '\0', LONGEST_NAME + 1)
               ? xmlHashLookup(project->types, (const xmlChar *)name)
               : NULL;
}

/* A project spells the attribute in its own way. */
static const char *type_name_of(const Element *property)
{
    const char *name = xml_string(property, "propertytype");
    return name[0] ? name : xml_string(property, "propertyType");
}

/* An enum may be saved as a number. `type` may be NULL. */
static const char *value_of(const Element *property, const CustomType *type)
{
    const char *value = xml_string(property, "value");
    double number = 0;
    if (type && strcmp(xml_string(property, "type"), "string") != 0 &&
        number_parse(value, strlen(value), &number) && number >= 0 && number < type->name_count) {
        return type->names[(int)number];
    }
    return !value[0] && property->text ? property->text : value;
}

static void note_unknown(Properties *properties, const char *name)
{
    properties->unknown = properties->unknown ? properties->unknown : name;
    if (!properties->misspelt && property_meant(name)) {
        properties->misspelt = name;
    }
}

/* The properties directly under `holder`, which is of the class `type` if that is not NULL. */
static Properties read_own(const Element *holder, const CustomType *type, const Project *project)
{
    Properties own = {0};
    FOR_CHILDREN (element, xml_child(holder, "properties"), "property") {
        const char *name = xml_string(element, "name");
        const Property property = property_called(name);
        if (xml_child(element, "properties") || strcmp(xml_string(element, "type"), "class") == 0) {
            continue;
        }
        if (property == PROPERTY_COUNT) {
            note_unknown(&own, name);
            continue;
        }
        const CustomType *stated = type_called(project, type_name_of(element));
        const char *value =
            value_of(element, stated || !type ? stated : type->member_types[property]);
        if (property == PROPERTY_COLLIDES ? !property_is_true(own.values[property])
                                          : !own.values[property] && value[0]) {
            own.values[property] = value;
        }
    }
    return own;
}

static const Element *first_member(const Element *holder)
{
    return xml_child(xml_child(holder, "properties"), "property");
}

/* Every property under `owner`, each before its own members. */
static const Element *following(const Element *property, const Element *owner)
{
    const Element *next = first_member(property);
    for (; !next && property != owner; property = property->parent->parent) {
        next = xml_next(property);
    }
    return next;
}

Properties properties_read(const Element *element, const Project *project)
{
    Properties properties = read_own(element, NULL, project);
    Properties defaults = {0};
    for (const Element *at = first_member(element); at; at = following(at, element)) {
        const CustomType *type = type_called(project, type_name_of(at));
        if (at->first_child) {
            const Properties members = read_own(at, type, project);
            properties_inherit(&properties, &members);
        }
        if (type) {
            properties_inherit(&defaults, &type->defaults);
        }
    }
    properties_inherit(&properties, &defaults);

    const char *class_name = xml_string(element, "class");
    class_name = class_name[0] ? class_name : xml_string(element, "type");
    properties.class_name = class_name[0] ? class_name : NULL;
    /* The class RAIL is short for a WEAPON with that variant, and outranks one handed down. */
    if (class_name[0] && !properties.values[PROPERTY_VARIANT] &&
        kind_variant_named(ENTITY_WEAPON, class_name) > 0) {
        properties.values[PROPERTY_VARIANT] = class_name;
    }
    return properties;
}

static const char *either(const char *first, const char *second)
{
    return first ? first : second;
}

void properties_inherit(Properties *properties, const Properties *from)
{
    properties->class_name = either(properties->class_name, from->class_name);
    properties->unknown = either(properties->unknown, from->unknown);
    properties->misspelt = either(properties->misspelt, from->misspelt);
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        properties->values[property] = either(properties->values[property], from->values[property]);
    }
}

void properties_inherit_defaults(Properties *properties, const Project *project, unsigned uses)
{
    const CustomType *type = type_called(project, properties->class_name);
    if (type && type->uses & uses) {
        properties_inherit(properties, &type->defaults);
    }
}

void custom_type_read_members(CustomType *type, const Element *element, const Project *project)
{
    type->defaults = properties_read(element, project);
    type->defaults.class_name = NULL;
    FOR_CHILDREN (member, xml_child(element, "properties"), "property") {
        const Property property = property_called(xml_string(member, "name"));
        if (property != PROPERTY_COUNT) {
            type->member_types[property] = type_called(project, type_name_of(member));
        }
    }
}
