#include "base/geometry.h"

/* Which side of the line a point is on. The products are exact in double, so that two triangles
 * which share an edge never both disown a point on it. */
static double side_of(Segment line, Vec2 point)
{
    const double along_x = (double)line.to.x - line.from.x;
    const double along_y = (double)line.to.y - line.from.y;
    return along_x * ((double)point.y - line.from.y) - along_y * ((double)point.x - line.from.x);
}

float triangle_signed_area(const Triangle *triangle)
{
    return (float)(side_of(triangle_side(triangle, 0), triangle->corners[2]) / 2);
}

Rect triangle_bounds(const Triangle *triangle)
{
    const Vec2 *corners = triangle->corners;
    return rect_union(rect_between(corners[0], corners[1]), (Rect){corners[2], corners[2]});
}

Segment triangle_side(const Triangle *triangle, int side)
{
    return (Segment){triangle->corners[side], triangle->corners[side == 2 ? 0 : side + 1]};
}

bool triangle_contains(const Triangle *triangle, Vec2 point)
{
    bool left = false;
    bool right = false;
    for (int side = 0; side < 3; side++) {
        const double where = side_of(triangle_side(triangle, side), point);
        left |= where < 0;
        right |= where > 0;
    }
    return !(left && right) && rect_contains(triangle_bounds(triangle), point);
}

bool triangle_overlaps_rect(const Triangle *triangle, Rect rect)
{
    if (!rect_overlaps(triangle_bounds(triangle), rect)) {
        return false;
    }
    const float winding = triangle_signed_area(triangle) > 0 ? 1 : -1;
    for (int side = 0; side < 3; side++) {
        const Segment edge = triangle_side(triangle, side);
        const Vec2 outward = vec2_scale(vec2_perp(vec2_sub(edge.to, edge.from)), winding);
        const Vec2 deepest = {outward.x > 0 ? rect.min.x : rect.max.x,
                              outward.y > 0 ? rect.min.y : rect.max.y};
        if (side_of(edge, deepest) * winding <= 0) {
            return false;
        }
    }
    return true;
}

Vec2 segment_nearest(Segment segment, Vec2 point)
{
    const Vec2 along = vec2_sub(segment.to, segment.from);
    const float length_squared = vec2_dot(along, along);
    if (length_squared <= 0) {
        return segment.from;
    }
    const float t = vec2_dot(vec2_sub(point, segment.from), along) / length_squared;
    return vec2_along(segment.from, along, clampf(t, 0, 1));
}

static Vec2 point_within_band(Segment line, Vec2 end, float top, float bottom)
{
    const float y = clampf(end.y, top, bottom);
    if (y == end.y) {
        return end;
    }
    return vec2(lerpf(line.from.x, line.to.x, (y - line.from.y) / (line.to.y - line.from.y)), y);
}

bool segment_clip_to_band(Segment *segment, float top, float bottom)
{
    const Segment whole = *segment;
    if (maxf(whole.from.y, whole.to.y) < top || minf(whole.from.y, whole.to.y) > bottom) {
        return false;
    }
    segment->from = point_within_band(whole, whole.from, top, bottom);
    segment->to = point_within_band(whole, whole.to, top, bottom);
    return true;
}

static bool circle_contains(Circle circle, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, circle.centre);
    return vec2_dot(offset, offset) <= circle.radius * circle.radius;
}

bool segment_hits_circle(Segment segment, Circle circle)
{
    return circle_contains(circle, segment_nearest(segment, circle.centre));
}

bool circle_hits_triangle(Circle circle, const Triangle *triangle, Vec2 *push)
{
    float distance = FLT_MAX;
    Segment edge = {0};
    for (int side = 0; side < 3; side++) {
        const Segment candidate = triangle_side(triangle, side);
        const float gap = vec2_distance(segment_nearest(candidate, circle.centre), circle.centre);
        if (gap < distance) {
            distance = gap;
            edge = candidate;
        }
    }
    if (triangle_contains(triangle, circle.centre)) {
        const float winding = triangle_signed_area(triangle) > 0 ? 1 : -1;
        const Vec2 outward = vec2_perp(vec2_toward(edge.from, edge.to));
        *push = vec2_scale(outward, winding * (distance + circle.radius));
        return true;
    }
    if (distance > circle.radius) {
        return false;
    }
    const Vec2 away = vec2_toward(segment_nearest(edge, circle.centre), circle.centre);
    *push = vec2_scale(away, circle.radius - distance);
    return true;
}

bool circle_hits_rect(Circle circle, Rect rect)
{
    return circle_contains(circle, rect_nearest(rect, circle.centre));
}
