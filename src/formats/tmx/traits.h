/* What the class and the custom properties of a tile or an object mean to the game. */
#pragma once

#include "formats/tmx/properties.h"
#include "game/level/draft.h"

#define NARROWEST_PLATFORM 0.5 /* tiles */
#define WIDEST_PLATFORM 12.0

/* A place or a distance in the map's own terms, which can be far beyond the game's limits. */
typedef struct {
    double x, y;
} Point;

typedef struct {
    const char *class_name; /* NULL if it has none */
    EntityKind kind;        /* the one that the class names */
    uint8_t variant;        /* the weapon that the class names, or `variant` */
    bool collides;          /* `collides` or `solid` is true */
    bool faces_left;        /* `facing` */
    bool is_backdrop;
    /* Other games class their plain walls as "block", "platform", "base" or "barrel". Where they
     * are solid, such walls become entities only if the class is spelt in capitals. */
    bool names_a_wall;
    Point travel; /* `dx` and `dy`, in tiles */
    bool has_material;
    Material material;
    Direction direction; /* `direction`, or the kind's usual one */
    float width;         /* of a platform, in units */
    float amount;        /* `strength`, or `rise` in units */

    /* What a warning may have to say. Each string is NULL if there is nothing. */
    const char *class_meant;        /* the class that an unknown one misspells */
    const char *unknown, *misspelt; /* names of properties */
    const char *bad_value;          /* one that makes no sense, and is ignored */
    Property bad_property;          /* whose value that is */
} Traits;

Traits traits_of(const Properties *properties);

/* False unless the text is a number within those limits. */
bool number_within(const char *text, double least, double most, double *number);

/* The first of the game's classes that is `like` the name, or NULL. */
const char *class_like(const char *name, bool (*like)(const char *given, const char *known));
