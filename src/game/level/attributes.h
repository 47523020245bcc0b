/* What an author may set on a placed entity besides its place and its form: its links, its timing
 * and its words. Every reader and writer of zone files gives these the same names. */
#pragma once

#include "game/kinds.h"

enum {
    NAMES_SIZE = 64, /* of a list of names, with its commas */
    MAX_NAMES = 8,   /* in one list */
    ENTITY_TEXT_SIZE = 120,
    MOST_COUNT = 1000,
    MOST_BROOD = 8, /* of one spawner, alive at once */
    LONGEST_DELAY_SECONDS = 3600
};

#define SLOWEST_SPEED 0.1f /* tiles a second */
#define FASTEST_SPEED 15.0f

typedef enum {
    /* These four are lists of names. */
    ATTRIBUTE_NAME,
    ATTRIBUTE_TARGET,
    ATTRIBUTE_STOP,
    ATTRIBUTE_ALARM,
    ATTRIBUTE_START,
    ATTRIBUTE_TIMES, /* `count` */
    ATTRIBUTE_DELAY,
    ATTRIBUTE_REPEAT,
    ATTRIBUTE_LIMIT,
    ATTRIBUTE_SPEED,
    ATTRIBUTE_ONCE,
    ATTRIBUTE_ORDER,
    ATTRIBUTE_TEXT,
    ATTRIBUTE_COUNT,
} Attribute;

enum {
    NAME_LISTS = ATTRIBUTE_ALARM + 1
};

/* These numbers are sent over the LAN and stored in replays. */
typedef enum {
    BEGINS_AS_USUAL, /* off if anything fires it, and otherwise on */
    BEGINS_ON,
    BEGINS_OFF,
    BEGINNING_COUNT,
} Beginning;

/* Zero stands for the kind's usual value throughout. */
typedef struct {
    char lists[NAME_LISTS][NAMES_SIZE]; /* each in small letters, parted by commas */
    char text[ENTITY_TEXT_SIZE];
    float speed; /* tiles a second */
    int delay_ticks;
    uint16_t count, order;
    uint8_t limit;
    uint8_t start; /* a Beginning */
    bool repeat, once;
} Attributes;

/* One name of a list. */
typedef struct {
    char text[NAMES_SIZE];
} LinkName;

/* As in zone files: "target"; NULL past the last. */
const char *attribute_name(int attribute);

bool kind_has_attribute(EntityKind kind, Attribute attribute);

/* Whether it goes off by being destroyed, taken or used up, together with its group. */
bool kind_goes_off_by_ending(EntityKind kind);

/* Without those that the kind does not have, and with its names and its text in standard form. */
Attributes attributes_for_kind(const Attributes *given, EntityKind kind);

bool attributes_are_in_range(const Attributes *attributes);

/* Reads the next name and moves *list past it; false at the end. */
bool names_next(const char **list, LinkName *name);

/* Adds those of `names` that the list lacks. False if any did not fit. */
bool names_add(char list[NAMES_SIZE], const char *names);
