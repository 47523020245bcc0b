/* Wind and lava that cover a whole zone. Both follow from the tick alone, so bots can look ahead.
 */
#pragma once

#include <stdbool.h>

#include "game/fields.h"

#define ELEMENTS_FIELDS(X)                                                                         \
    X(float, gale) /* at its height, as a WIND area's strength */                                  \
    X(bool, lava_rises)                                                                            \
    X(float, lava_peak) /* if so, its greatest depth; see rising_lava_peak() */
typedef struct {
    ELEMENTS_FIELDS(DECLARE_FIELD)
} Elements;

/* To the right, or to the left if it is negative. */
float elements_wind(const Elements *elements, int tick);

/* Above the bottom of the level's bounds. */
float elements_lava_depth(const Elements *elements, int tick);
