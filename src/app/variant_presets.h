/* Sets of variants for a whole match: those that have names, and the player's own. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "game/rules.h"

typedef struct {
    const char *name, *description;
    VariantSet variants;
} Preset;

enum {
    PRESET_COUNT = 7
};

/* The first has no variants. */
extern const Preset PRESETS[PRESET_COUNT];

/* Those that every seat has. */
VariantSet variants_for_all(const Rules *rules);

/* Makes them the ones that every seat has. A handicap stays, unless it clashes with them. The set
 * itself must have no clash. */
void variants_set_for_all(Rules *rules, VariantSet set);

/* As "one-hit,gale". */
void variant_set_write(VariantSet set, char *text, size_t size);

/* Takes any letter case, and spaces. It leaves out a name that is unknown or that clashes with an
 * earlier one, and then gives false and says why. */
bool variant_set_read(const char *text, VariantSet *set, Error *error);
