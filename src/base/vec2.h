/* Points and directions. y points down. */
#pragma once

#include <math.h>

#include "base/scalar.h"

typedef struct {
    float x, y;
} Vec2;

static inline Vec2 vec2(float x, float y)
{
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, float factor)
{
    return vec2(v.x * factor, v.y * factor);
}

/* from + direction * amount */
static inline Vec2 vec2_along(Vec2 from, Vec2 direction, float amount)
{
    return vec2_add(from, vec2_scale(direction, amount));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float t)
{
    return vec2_along(from, vec2_sub(to, from), t);
}

static inline float vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b is clockwise of a on the screen. */
static inline float vec2_cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn anticlockwise on the screen: right becomes up. */
static inline Vec2 vec2_perp(Vec2 v)
{
    return vec2(v.y, -v.x);
}

static inline float vec2_length(Vec2 v)
{
    return sqrtf(vec2_dot(v, v));
}

static inline float vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(b, a));
}

/* Of length 1; the zero vector stays zero. */
static inline Vec2 vec2_unit(Vec2 v)
{
    const float length = vec2_length(v);
    return length > 0 ? vec2(v.x / length, v.y / length) : vec2(0, 0);
}

static inline Vec2 vec2_toward(Vec2 from, Vec2 to)
{
    return vec2_unit(vec2_sub(to, from));
}

static inline Vec2 vec2_limit(Vec2 v, float longest)
{
    const float length = vec2_length(v);
    return length > longest ? vec2_scale(v, longest / length) : v;
}

/* Turns v by the angle at which the unit vector `turn` points. */
static inline Vec2 vec2_rotate(Vec2 v, Vec2 turn)
{
    return vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}
