/* Where a moving shape first meets a fixed one. Movers stop SKIN short of what they meet, so that
 * rounding never leaves them inside it. One that starts well inside is let out. */
#pragma once

#include "base/geometry.h"

#define SKIN 0.0625f

/* Shapes that overlap by less than this only touch. */
#define CONTACT_TOLERANCE 0.02f

typedef struct {
    float t;     /* the share of the move that is free */
    Vec2 normal; /* of the surface met; zero while nothing is */
} Contact;

#define NO_CONTACT ((Contact){.t = 1})

/* Each replaces *first, and returns true, only if it finds an earlier contact, or one as early with
 * more of a floor. Triangles must be clockwise. A box of no size makes a ray. */
bool sweep_box_rect(Rect box, Vec2 move, Rect obstacle, Contact *first);
bool sweep_box_triangle(Rect box, Vec2 move, const Triangle *obstacle, Contact *first);
bool sweep_circle_rect(Circle circle, Vec2 move, Rect obstacle, Contact *first);
bool sweep_circle_triangle(Circle circle, Vec2 move, const Triangle *obstacle, Contact *first);
bool sweep_circle_point(Circle circle, Vec2 move, Vec2 obstacle, Contact *first);

/* Whether an area lies more than SKIN outside one of the sides. A slope's bounds are mostly air,
 * and this is far cheaper than the exact test that it spares. */
static inline bool triangle_is_clear_of(const Triangle *triangle, Rect area)
{
    for (int side = 0; side < 3; side++) {
        const Vec2 from = triangle->corners[side];
        const Vec2 outward = vec2_perp(vec2_sub(triangle->corners[side == 2 ? 0 : side + 1], from));
        const Vec2 nearest = {outward.x > 0 ? area.min.x : area.max.x,
                              outward.y > 0 ? area.min.y : area.max.y};
        if (vec2_dot(vec2_sub(nearest, from), outward) >
            SKIN * (absf(outward.x) + absf(outward.y))) {
            return true;
        }
    }
    return false;
}
