/* A level's links, with a number in place of each name. Such a number is a channel: what fires it
 * fires everything that has the name. */
#pragma once

#include "base/hash.h"
#include "game/level/placement.h"

enum {
    MAX_CHANNELS = 2048
};

typedef struct {
    int count;
    uint16_t items[MAX_NAMES];
} Channels;

typedef struct {
    Channels lists[NAME_LISTS];
} Wires;

/* A placement that has a channel in one of its lists. */
typedef struct {
    int16_t placement;
    uint8_t list; /* a Attribute */
} Terminal;

typedef struct {
    int channel_count; /* if 0, the level has no links */
    Wires *wires;      /* of each placement, automatic ones too */
    Terminal *terminals;
    int *first_terminals; /* of each channel, and one past the last */
} Wiring;

/* Takes out each name that nothing targets and each target that nothing is named, since those
 * cannot affect play. Then it sets `wired` and `starts_off`. */
void wiring_trim(Placement *placements, int count);

/* From placements that are trimmed and in their final order. It also gives each door its `lock`.
 * False, with nothing to free, past MAX_CHANNELS. */
bool wiring_build(Wiring *wiring, Placement *placements, int count);

void wiring_free(Wiring *wiring);

/* Of whatever in its attributes and its bends affects play; 0 if it has none. */
Hash wiring_hash(const Placement *placement);

/* Every name that some placements have, sorted. */
typedef struct {
    LinkName *items; /* release with free() */
    int count;
} NameIndex;

/* Of the lists from `first` to `last`. */
NameIndex name_index_of(const Placement *placements, int count, Attribute first, Attribute last);

/* -1 if it is not there. */
int name_index_find(const NameIndex *index, const LinkName *name);
