/* The class and the custom properties of a map, a layer, a tile or an object, as text. */
#pragma once

#include <libxml/hash.h>

#include "formats/tmx/syntax/xml.h"
#include "game/level/attributes.h"

typedef enum {
    PROPERTY_COLLIDES, /* or `solid` */
    PROPERTY_VARIANT,
    PROPERTY_FACING,
    PROPERTY_DX,
    PROPERTY_DY,
    PROPERTY_TEXT,
    PROPERTY_NAME,
    PROPERTY_AUTHOR,
    PROPERTY_THEME,
    PROPERTY_KIND,
    PROPERTY_LANDMARK,
    PROPERTY_LIGHT,
    PROPERTY_MATERIAL,
    PROPERTY_DIRECTION,
    PROPERTY_STRENGTH,
    PROPERTY_RISE,
    PROPERTY_GRAVITY,
    PROPERTY_DESCRIPTION,
    PROPERTY_BRIEFING,
    PROPERTY_WIDTH,
    PROPERTY_TARGET, /* these three may also end in a number, so that an object can have several */
    PROPERTY_STOP,
    PROPERTY_ALARM,
    PROPERTY_START,
    PROPERTY_TIMES,
    PROPERTY_DELAY,
    PROPERTY_REPEAT,
    PROPERTY_LIMIT,
    PROPERTY_SPEED,
    PROPERTY_ONCE,
    PROPERTY_ORDER,
    PROPERTY_COUNT,
} Property;

/* Each string belongs to the map's files, and is NULL if nothing states it. */
typedef struct {
    const char *class_name;
    const char *values[PROPERTY_COUNT];
    const char *unknown;  /* the name of the first property that the game does not have */
    const char *misspelt; /* and of the first that it nearly has */
} Properties;

/* What a class may be given to. */
typedef enum {
    CLASS_FOR_MAP = 1 << 0,
    CLASS_FOR_LAYER = 1 << 1,
    CLASS_FOR_TILE = 1 << 2,
    CLASS_FOR_OBJECT = 1 << 3,
} ClassUse;

/* A class or an enum of a Tiled project. */
typedef struct CustomType CustomType;
struct CustomType {
    unsigned uses;
    Properties defaults;
    const CustomType *member_types[PROPERTY_COUNT];
    int name_count;
    const char *names[]; /* an enum's, by number */
};

/* Zeroed, it has no types. */
typedef struct {
    Element *root;
    xmlHashTable *types; /* of CustomType, by name */
} Project;

/* What the element itself states. The members of a property that is of a class count as its own,
 * after those that it has directly. */
Properties properties_read(const Element *element, const Project *project);

/* Fills in what is not yet stated. */
void properties_inherit(Properties *properties, const Properties *from);

/* Likewise from its class, if the project has that class for one of those uses. */
void properties_inherit_defaults(Properties *properties, const Project *project, unsigned uses);

/* Notes the types of a class's members, which a value saved as JSON leaves out. */
void custom_type_read_members(CustomType *type, const Element *element, const Project *project);

const char *property_name(Property property);

/* PROPERTY_COUNT if there is none. */
Property property_called(const char *name);

/* What those properties state for each Attribute. */
typedef struct {
    const char *values[ATTRIBUTE_COUNT];
} StatedAttributes;

Property property_of_attribute(Attribute attribute);
StatedAttributes properties_attributes(const Properties *properties);

/* The property that a name was probably meant to be, or NULL. */
const char *property_meant(const char *name);

/* Before Tiled 0.16 every property was a string. False for NULL. */
bool property_is_true(const char *value);
