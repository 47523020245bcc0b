/* The physical part of an entity. */
#pragma once

#include "base/geometry.h"
#include "game/fields.h"
#include "game/level/material.h"

enum {
    NO_PLACEMENT = -1
};

#define BODY_FIELDS(X)                                                                             \
    X(Vec2, position) /* the centre */                                                             \
    X(Vec2, size)                                                                                  \
    X(Vec2, velocity)                                                                              \
    X(bool, grounded)                                                                              \
    X(int, floor) /* while grounded, the placement stood on; NO_PLACEMENT for rock and tiles */    \
    X(Material, footing) /* while grounded, what it stands on */                                   \
    X(bool, swimming)    /* a pilot in water */
typedef struct {
    BODY_FIELDS(DECLARE_FIELD)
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
