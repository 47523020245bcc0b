/* The physical part of an entity. */
#pragma once

#include "base/geometry.h"

enum {
    NO_PLACEMENT = -1
};

#define GRAVITY 1.5f
#define FASTEST_FALL 18.0f
#define HASTE 1.35f /* how much faster the speed pickup makes a ship or a pilot */

typedef struct {
    Vec2 position; /* the centre */
    Vec2 size;
    Vec2 velocity;
    bool grounded;
    int floor; /* while grounded, the placement stood on; NO_PLACEMENT for rock and tiles */
} Body;

static inline Rect body_box(const Body *body)
{
    return rect_around(body->position, body->size);
}

static inline Circle body_circle(const Body *body)
{
    return (Circle){body->position, body->size.x / 2};
}

static inline Vec2 body_feet(const Body *body)
{
    return vec2(body->position.x, body->position.y + body->size.y / 2);
}

/* A quick test that is true of every body that touches the box, and of few others. */
static inline bool body_is_near(const Body *body, Rect box)
{
    return body->position.x + body->size.x > box.min.x &&
           body->position.x - body->size.x < box.max.x;
}
