/* Axis-aligned boxes. */
#pragma once

#include <stdbool.h>

#include "base/vec2.h"

typedef struct {
    Vec2 min, max;
} Rect;

static inline Rect rect_at(Vec2 top_left, Vec2 size)
{
    return (Rect){top_left, vec2_add(top_left, size)};
}

static inline Rect rect_around(Vec2 centre, Vec2 size)
{
    return (Rect){vec2_along(centre, size, -0.5f), vec2_along(centre, size, 0.5f)};
}

/* The smallest box that holds both points. */
static inline Rect rect_between(Vec2 a, Vec2 b)
{
    return (Rect){{minf(a.x, b.x), minf(a.y, b.y)}, {maxf(a.x, b.x), maxf(a.y, b.y)}};
}

static inline Rect rect_union(Rect a, Rect b)
{
    return (Rect){rect_between(a.min, b.min).min, rect_between(a.max, b.max).max};
}

static inline Rect rect_grow(Rect rect, float margin)
{
    return (Rect){{rect.min.x - margin, rect.min.y - margin},
                  {rect.max.x + margin, rect.max.y + margin}};
}

static inline Rect rect_move(Rect rect, Vec2 offset)
{
    return (Rect){vec2_add(rect.min, offset), vec2_add(rect.max, offset)};
}

static inline Vec2 rect_size(Rect rect)
{
    return vec2_sub(rect.max, rect.min);
}

static inline Vec2 rect_centre(Rect rect)
{
    return vec2_lerp(rect.min, rect.max, 0.5f);
}

/* The point of the box that is nearest to `point`. */
static inline Vec2 rect_nearest(Rect rect, Vec2 point)
{
    return vec2(clampf(point.x, rect.min.x, rect.max.x), clampf(point.y, rect.min.y, rect.max.y));
}

/* The boundary counts as inside. */
static inline bool rect_contains(Rect rect, Vec2 point)
{
    return point.x >= rect.min.x && point.x <= rect.max.x && point.y >= rect.min.y &&
           point.y <= rect.max.y;
}

/* Boxes that only touch do not overlap. */
static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}
