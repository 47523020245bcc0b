/* Tests between shapes at rest. Touching counts as a hit, except where a box is tested. */
#pragma once

#include "base/rect.h"

typedef struct {
    Vec2 from, to;
} Segment;

typedef struct {
    Vec2 centre;
    float radius;
} Circle;

/* Of either winding. */
typedef struct {
    Vec2 corners[3];
} Triangle;

/* Positive when the corners run clockwise on the screen. */
float triangle_signed_area(const Triangle *triangle);

Rect triangle_bounds(const Triangle *triangle);

/* Side 0, 1 or 2, from that corner to the next. */
Segment triangle_side(const Triangle *triangle, int side);

/* A point on an edge is inside. */
bool triangle_contains(const Triangle *triangle, Vec2 point);

bool triangle_overlaps_rect(const Triangle *triangle, Rect rect);

/* The point of the segment, which may have no length, that is nearest to `point`. */
Vec2 segment_nearest(Segment segment, Vec2 point);

/* Cuts the segment down to what lies between two heights; false if nothing does. */
bool segment_clip_to_band(Segment *segment, float top, float bottom);

bool segment_hits_circle(Segment segment, Circle circle);

/* On a hit, *push is the shortest move that leaves the circle only touching the triangle. */
bool circle_hits_triangle(Circle circle, const Triangle *triangle, Vec2 *push);

bool circle_hits_rect(Circle circle, Rect rect);
