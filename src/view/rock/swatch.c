#include "view/rock/swatch.h"

/* A corner that is nearer than this to the line between two others is no corner. */
static const float STRAIGHT = 0.02f;
static const float SHARPEST_MITRE = 0.15f;

Segment box_side(Rect box, int side)
{
    const Vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    return (Segment){corners[side], corners[(side + 1) % 4]};
}

Swatch swatch_cut(const Swatch *swatch, Segment side)
{
    const Vec2 along = vec2_sub(side.to, side.from);
    Swatch kept;
    kept.count = 0;
    for (int i = 0; i < swatch->count && kept.count < MOST_SWATCH_CORNERS - 1; i++) {
        const Vertex a = swatch->corners[i];
        const Vertex b = swatch->corners[(i + 1) % swatch->count];
        const float a_inside = vec2_cross(along, vec2_sub(a.position, side.from));
        const float b_inside = vec2_cross(along, vec2_sub(b.position, side.from));
        if (a_inside >= 0) {
            kept.corners[kept.count++] = a;
        }
        if (a_inside * b_inside < 0) {
            const float t = a_inside / (a_inside - b_inside);
            kept.corners[kept.count++] =
                (Vertex){vec2_lerp(a.position, b.position, t), colour_mix(a.colour, b.colour, t)};
        }
    }
    return kept;
}

Swatch swatch_cut_to_triangle(Swatch swatch, const Triangle *triangle)
{
    for (int side = 0; side < 3; side++) {
        swatch = swatch_cut(&swatch, triangle_side(triangle, side));
    }
    return swatch;
}

Swatch swatch_cut_to_box(Swatch swatch, Rect box)
{
    for (int side = 0; side < 4; side++) {
        swatch = swatch_cut(&swatch, box_side(box, side));
    }
    return swatch;
}

Swatch swatch_grown(const Swatch *swatch, float margin)
{
    Swatch grown = *swatch;
    for (int i = 0; i < swatch->count; i++) {
        const Vec2 corner = swatch->corners[i].position;
        const Vec2 last = swatch->corners[(i + swatch->count - 1) % swatch->count].position;
        const Vec2 before = vec2_perp(vec2_toward(last, corner));
        const Vec2 after =
            vec2_perp(vec2_toward(corner, swatch->corners[(i + 1) % swatch->count].position));
        grown.corners[i].position =
            vec2_along(corner, vec2_add(before, after),
                       margin / maxf(1 + vec2_dot(before, after), SHARPEST_MITRE));
    }
    return grown;
}

float swatch_area(const Swatch *swatch)
{
    float area = 0;
    for (int i = 2; i < swatch->count; i++) {
        area += triangle_signed_area(
            &(Triangle){{swatch->corners[0].position, swatch->corners[i - 1].position,
                         swatch->corners[i].position}});
    }
    return area;
}

Rect swatch_bounds(const Swatch *swatch)
{
    Rect box = {swatch->corners[0].position, swatch->corners[0].position};
    for (int i = 1; i < swatch->count; i++) {
        box = rect_union(box, (Rect){swatch->corners[i].position, swatch->corners[i].position});
    }
    return box;
}

Swatch swatch_overlap(Swatch swatch, const Swatch *other)
{
    for (int i = 0; i < other->count; i++) {
        swatch = swatch_cut(&swatch, (Segment){other->corners[i].position,
                                               other->corners[(i + 1) % other->count].position});
    }
    return swatch;
}

/* Whether `point` lies outside the line from `from` to `to`, or further along it. */
static bool is_beyond(Vec2 from, Vec2 to, Vec2 point)
{
    const Vec2 along = vec2_sub(to, from);
    const Vec2 reach = vec2_sub(point, from);
    const float inside = vec2_cross(along, reach);
    const float slack = STRAIGHT * maxf(vec2_length(along), vec2_length(reach));
    return inside < -slack || (inside <= slack && vec2_length(reach) > vec2_length(along));
}

/* Their convex hull, by gift wrapping. It is empty if it has too many corners. */
static Swatch wrap(const Vertex *points, int count)
{
    int first = 0;
    for (int i = 1; i < count; i++) {
        const Vec2 step = vec2_sub(points[i].position, points[first].position);
        first = step.x + 0.37f * step.y < 0 ? i : first;
    }
    Swatch hull = {1, {points[first]}};
    while (hull.count < MOST_SWATCH_CORNERS) {
        const Vec2 from = hull.corners[hull.count - 1].position;
        int next = 0;
        for (int i = 1; i < count; i++) {
            next = is_beyond(from, points[next].position, points[i].position) ? i : next;
        }
        if (vec2_distance(points[next].position, points[first].position) < 2 * STRAIGHT) {
            return hull;
        }
        hull.corners[hull.count++] = points[next];
    }
    hull.count = 0;
    return hull;
}

bool swatch_join(Swatch *swatch, const Swatch *other)
{
    if (!rect_overlaps(rect_grow(swatch_bounds(swatch), 1), swatch_bounds(other))) {
        return false;
    }
    Vertex points[2 * MOST_SWATCH_CORNERS] = {0};
    for (int i = 0; i < swatch->count + other->count; i++) {
        points[i] = i < swatch->count ? swatch->corners[i] : other->corners[i - swatch->count];
    }
    const Swatch hull = wrap(points, swatch->count + other->count);
    const Swatch shared = swatch_overlap(*swatch, other);
    const float both = swatch_area(swatch) + swatch_area(other) - swatch_area(&shared);
    if (absf(swatch_area(&hull) - both) >= SMALLEST_SWATCH) {
        return false;
    }
    *swatch = hull;
    return true;
}
