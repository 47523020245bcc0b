/* What the class and the custom properties of a tile, an object or a layer mean to the game. */
#pragma once

#include "formats/tmx/xml.h"
#include "game/level/placement.h"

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
    Point travel;           /* `dx` and `dy`, in tiles */
} Traits;

/* Changes only what the element states, so that an object can inherit from a template or a tile.
 * Other games use the same names for other things, so a value that makes no sense is ignored. */
void traits_read(Traits *traits, const Element *element);

/* Other games class their plain walls as "block", "platform" or "base". Where they are solid, such
 * walls become entities only if the class is spelt in capitals. */
bool traits_name_a_wall(const Traits *traits);

/* The value of the property with that name, in any letter case, or NULL. */
const char *property_named(const Element *element, const char *name);
