#include "base/rng.h"

#include "base/scalar.h"

Rng rng_seeded(uint64_t seed)
{
    return (Rng){seed};
}

/* SplitMix64, whose streams are unrelated even for neighbouring seeds. */
uint32_t rng_next(Rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15u;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebu;
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

int rng_below(Rng *rng, int count)
{
    return (int)(((uint64_t)rng_next(rng) * (uint64_t)count) >> 32);
}

float rng_between(Rng *rng, float low, float high)
{
    const float unit = (float)(rng_next(rng) >> 8) / (float)(1 << 24);
    return lerpf(low, high, unit);
}

bool rng_chance(Rng *rng, float probability)
{
    return rng_between(rng, 0, 1) < probability;
}
