/* Aiming a shell, which falls as it flies. */
#pragma once

#include "base/vec2.h"
#include "game/types.h"

#include <stdbool.h>

typedef struct {
    float angle;
    bool is_clear; /* it gets there, or near enough for its blast */
} Lob;

/* The high arc if nothing is in its way, or else the low one. Out of range, as far as it will go.
 */
Lob lob_at(const Step *step, Vec2 from, Vec2 mark);
