/* Small arithmetic that gives the same bits on every machine. */
#pragma once

#include <float.h>

#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "Floats must be computed at float precision (on 32-bit x86, use -msse2 -mfpmath=sse)"
#endif
#ifdef __FAST_MATH__
#error "-ffast-math would make machines on a LAN disagree"
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline float minf(float a, float b)
{
    return a < b ? a : b;
}

static inline float maxf(float a, float b)
{
    return a > b ? a : b;
}

static inline float absf(float value)
{
    return maxf(value, -value);
}

static inline float clampf(float value, float low, float high)
{
    return minf(maxf(value, low), high);
}

static inline float lerpf(float from, float to, float t)
{
    return from + (to - from) * t;
}

/* Moves `value` toward `goal` by at most `step`. */
static inline float approachf(float value, float goal, float step)
{
    return clampf(goal, value - step, value + step);
}

static inline int mini(int a, int b)
{
    return a < b ? a : b;
}

static inline int maxi(int a, int b)
{
    return a > b ? a : b;
}

static inline int clampi(int value, int low, int high)
{
    return mini(maxi(value, low), high);
}

/* -1, 0 or 1. */
static inline int sign_of(float value)
{
    return (value > 0) - (value < 0);
}

/* Rounds down. The value must fit an int. */
static inline int floor_to_int(float value)
{
    const int truncated = (int)value;
    return truncated - (value < (float)truncated);
}

/* How much of the whole a part is, from 0 to 1. */
static inline float share(int part, int whole)
{
    return whole > 0 ? clampf((float)part / (float)whole, 0, 1) : 1;
}
