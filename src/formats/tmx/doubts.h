/* Warnings of what Tiled shows and the game leaves out. A map repeats its faults, so each is told
 * once, with where it first was and how often. */
#pragma once

#include "formats/tmx/traits.h"

enum {
    DOUBT_SIZE = 320
};

typedef struct {
    char text[DOUBT_SIZE];
    Origin first;
    int count;
} Doubt;

/* Start it zeroed. */
typedef struct {
    Doubt items[MAX_WARNINGS];
    int count;
} Doubts;

void doubt(Doubts *doubts, Origin origin, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* `name` may be NULL. */
void doubt_property_name(Doubts *doubts, Origin origin, const char *name);

/* Says what the value should have been. */
void doubt_value(Doubts *doubts, Origin origin, EntityKind kind, Property property,
                 const char *value);

/* Whether doubt_traits() has anything to say of a wall or of scenery. */
bool traits_are_doubtful(const Traits *traits);

/* Of slips, and for an entity, of properties that it does not have. */
void doubt_traits(Doubts *doubts, Origin origin, const Traits *traits, bool is_entity);

/* Of an entity that is drawn turned by that many degrees, or upside down as 180. */
void doubt_turn(Doubts *doubts, Origin origin, EntityKind kind, double degrees);

void doubts_report(const Doubts *doubts, Diagnostics *diagnostics);
