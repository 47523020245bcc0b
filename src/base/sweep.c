#include "base/sweep.h"

/* The part of a move that is behind every face of a convex obstacle seen so far. */
typedef struct {
    Vec2 move;
    Contact entry;
    float exit;
} Crossing;

static bool keep_if_first(Contact *first, Contact found)
{
    const bool better = found.t < first->t ||
                        (found.t == first->t && found.t < 1 && found.normal.y < first->normal.y);
    if (better) {
        *first = found;
    }
    return better;
}

/* A mover that already rests against a face stays exactly where it is. */
static float time_to_close(float gap, float rate)
{
    return gap < SKIN + CONTACT_TOLERANCE ? 0 : (gap - SKIN) / -rate;
}

/* False when this face alone shows that the move misses. */
static inline bool clip_to_face(Crossing *crossing, float gap, Vec2 normal)
{
    const float rate = vec2_dot(crossing->move, normal);
    if (gap <= -CONTACT_TOLERANCE) {
        if (gap + rate > 0) {
            crossing->exit = minf(crossing->exit, -gap / rate);
        }
        return true;
    }
    if (rate >= 0 || gap + rate >= SKIN) {
        return false;
    }
    const float t = time_to_close(gap, rate);
    if (t > crossing->entry.t || (t == crossing->entry.t && normal.y < crossing->entry.normal.y)) {
        crossing->entry = (Contact){t, normal};
    }
    return true;
}

static bool clip_to_rect(Crossing *crossing, Rect box, Rect obstacle)
{
    return clip_to_face(crossing, obstacle.min.y - box.max.y, vec2(0, -1)) &&
           clip_to_face(crossing, obstacle.min.x - box.max.x, vec2(-1, 0)) &&
           clip_to_face(crossing, box.min.x - obstacle.max.x, vec2(1, 0)) &&
           clip_to_face(crossing, box.min.y - obstacle.max.y, vec2(0, 1));
}

static bool keep_entry(const Crossing *crossing, Contact *first)
{
    return crossing->entry.t >= 0 && crossing->entry.t <= crossing->exit &&
           keep_if_first(first, crossing->entry);
}

bool sweep_box_rect(Rect box, Vec2 move, Rect obstacle, Contact *first)
{
    Crossing crossing = {move, {.t = -1}, 1};
    return clip_to_rect(&crossing, box, obstacle) && keep_entry(&crossing, first);
}

bool sweep_box_triangle(Rect box, Vec2 move, const Triangle *obstacle, Contact *first)
{
    Crossing crossing = {move, {.t = -1}, 1};
    if (!clip_to_rect(&crossing, box, triangle_bounds(obstacle))) {
        return false;
    }
    for (int side = 0; side < 3; side++) {
        const Segment edge = triangle_side(obstacle, side);
        const Vec2 normal = vec2_perp(vec2_toward(edge.from, edge.to));
        const Vec2 leading = {normal.x > 0 ? box.min.x : box.max.x,
                              normal.y > 0 ? box.min.y : box.max.y};
        if (!clip_to_face(&crossing, vec2_dot(vec2_sub(leading, edge.from), normal), normal)) {
            return false;
        }
    }
    return keep_entry(&crossing, first);
}

bool sweep_circle_point(Circle circle, Vec2 move, Vec2 obstacle, Contact *first)
{
    const Vec2 offset = vec2_sub(obstacle, circle.centre);
    if (vec2_dot(offset, move) <= 0) {
        return false;
    }
    const float length = vec2_length(move);
    const float aside = vec2_cross(move, offset) / length;
    const float reach = circle.radius + SKIN;
    if (absf(aside) >= reach) {
        return false;
    }
    const float ahead = vec2_dot(offset, move) / length - sqrtf(reach * reach - aside * aside);
    const float t = maxf(0, ahead / length);
    const Vec2 normal = vec2_toward(obstacle, vec2_along(circle.centre, move, t));
    return keep_if_first(first, (Contact){t, normal});
}

static bool sweep_circle_face(Circle circle, Vec2 move, Segment face, Contact *first)
{
    const Vec2 along = vec2_sub(face.to, face.from);
    if (vec2_dot(move, vec2_perp(along)) >= 0) {
        return false;
    }
    const Vec2 normal = vec2_perp(vec2_unit(along));
    const float rate = vec2_dot(move, normal);
    const float height = vec2_dot(vec2_sub(circle.centre, face.from), normal);
    if (height < 0 || rate >= 0 || height - circle.radius + rate >= SKIN) {
        return false;
    }
    /* Where it would touch decides between the face and a corner, even if it is held before. */
    const float gap = height - circle.radius;
    const Vec2 touching = vec2_along(circle.centre, move, maxf(0, (gap - SKIN) / -rate));
    const float where = vec2_dot(vec2_sub(touching, face.from), along);
    return where >= 0 && where <= vec2_dot(along, along) &&
           keep_if_first(first, (Contact){time_to_close(gap, rate), normal});
}

static bool sweep_circle_polygon(Circle circle, Vec2 move, const Vec2 *corners, int count,
                                 Contact *first)
{
    bool found = false;
    for (int i = 0; i < count; i++) {
        const Segment face = {corners[i], corners[(i + 1) % count]};
        found |= sweep_circle_face(circle, move, face, first);
        found |= sweep_circle_point(circle, move, corners[i], first);
    }
    return found;
}

bool sweep_circle_rect(Circle circle, Vec2 move, Rect obstacle, Contact *first)
{
    const Vec2 corners[] = {obstacle.min,
                            {obstacle.max.x, obstacle.min.y},
                            obstacle.max,
                            {obstacle.min.x, obstacle.max.y}};
    return sweep_circle_polygon(circle, move, corners, COUNT_OF(corners), first);
}

bool sweep_circle_triangle(Circle circle, Vec2 move, const Triangle *obstacle, Contact *first)
{
    return sweep_circle_polygon(circle, move, obstacle->corners, 3, first);
}
