/* A seeded random generator that is plain data.
 * Never draw twice in one call's arguments or one initialiser: compilers order them differently. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

Rng rng_seeded(uint64_t seed);
uint32_t rng_next(Rng *rng);

/* From 0 to count - 1. `count` must be positive. */
int rng_below(Rng *rng, int count);

/* From `low` up to `high`. */
float rng_between(Rng *rng, float low, float high);

bool rng_chance(Rng *rng, float probability);
