/* An object's shape as a list of points, in tiles from the map's own origin. */
#pragma once

#include "formats/tmx/map.h"

typedef struct {
    Point min, max;
} Bounds;

/* Start it zeroed, use it for one object after another, and free() its points. */
typedef struct {
    Point *points;
    int count, capacity;
    /* Over every object so far. Both have limits, since a template can be used many times. */
    int total;
    size_t text_total;
} Outline;

/* Applies the object's anchor and rotation and the layer's offset. Gives at least one point. */
bool outline_trace(Outline *outline, const Map *map, const Layer *layer, const MapObject *object);

/* Whether it is past those limits. */
bool outline_is_spent(const Outline *outline);

Bounds outline_bounds(const Outline *outline);

Bounds bounds_union(Bounds a, Bounds b);
