/* Repeatable randomness for scenery, which therefore needs no storing. */
#pragma once

#include <stdint.h>

/* From 0 up to 1. */
static inline float noise(int x, int y, int layer)
{
    uint32_t bits =
        (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca77u ^ (uint32_t)layer * 0xc2b2ae3du;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return (float)(bits >> 8) / (float)(1 << 24);
}
