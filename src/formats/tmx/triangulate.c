/* Ear clipping. With the corners in order of x, each test looks only at those nearby. */
#include "formats/tmx/triangulate.h"

#include <stdint.h>

#include "base/memory.h"

typedef struct Corner Corner;
struct Corner {
    int x, y;
    int place; /* in the polygon */
    Corner *previous, *next;
    int turn; /* its latest place in the queue of possible ears */
    bool clipped;
};

typedef struct {
    Corner *corners; /* in order of x */
    int count, remaining;
    int winding; /* 1 or -1 */
    int effort;
    Triangulation result;
} Polygon;

static int64_t cross(const Corner *a, const Corner *b, const Corner *c)
{
    return (int64_t)(b->x - a->x) * (c->y - a->y) - (int64_t)(b->y - a->y) * (c->x - a->x);
}

/* Which side of the line from a to b that c is on: 1, -1, or 0 on the line. */
static int side(const Corner *a, const Corner *b, const Corner *c)
{
    const int64_t area = cross(a, b, c);
    return (area > 0) - (area < 0);
}

static bool coincide(const Corner *a, const Corner *b)
{
    return a->x == b->x && a->y == b->y;
}

static int compare_corners(const void *first, const void *second)
{
    const Corner *a = first;
    const Corner *b = second;
    return a->x != b->x ? a->x - b->x : a->place - b->place;
}

static void link_corners(Polygon *polygon, const Vec2 *points)
{
    const int count = polygon->count;
    Corner *corners = polygon->corners;
    for (int i = 0; i < count; i++) {
        corners[i] = (Corner){.x = (int)lroundf(points[i].x * POLYGON_PRECISION),
                              .y = (int)lroundf(points[i].y * POLYGON_PRECISION),
                              .place = i};
    }
    qsort(corners, (size_t)count, sizeof *corners, compare_corners);
    int *rank = NEW_ARRAY(int, count);
    for (int i = 0; i < count; i++) {
        rank[corners[i].place] = i;
    }
    double area = 0;
    for (int i = 0; i < count; i++) {
        corners[i].next = &corners[rank[(corners[i].place + 1) % count]];
        corners[i].next->previous = &corners[i];
        area += (double)cross(corners, &corners[i], corners[i].next);
    }
    polygon->winding = area < 0 ? -1 : 1;
    free(rank);
}

static bool edges_cross(const Corner *a, const Corner *b, const Corner *c, const Corner *d)
{
    return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/* Tries an edge, from its left end, against those that have a corner before its right end. */
static bool is_crossed(Polygon *polygon, const Corner *left, const Corner *right)
{
    for (const Corner *other = left + 1; other < right && --polygon->effort > 0; other++) {
        if (edges_cross(left, right, other, other->next) ||
            edges_cross(left, right, other, other->previous)) {
            return true;
        }
    }
    return false;
}

static bool crosses_itself(Polygon *polygon)
{
    for (int i = 0; i < polygon->count; i++) {
        const Corner *corner = &polygon->corners[i];
        if (is_crossed(polygon, corner, corner->next) ||
            is_crossed(polygon, corner, corner->previous)) {
            return true;
        }
    }
    return false;
}

static bool blocks_ear(const Polygon *polygon, const Corner *tip, const Corner *other)
{
    const Corner *a = tip->previous;
    const Corner *c = tip->next;
    const int outside = -polygon->winding;
    return !other->clipped && side(c, a, other) != outside && side(a, tip, other) != outside &&
           side(tip, c, other) != outside && !coincide(other, a) && !coincide(other, tip) &&
           !coincide(other, c);
}

static bool is_ear(Polygon *polygon, const Corner *tip)
{
    if (side(tip->previous, tip, tip->next) != polygon->winding) {
        return false;
    }
    const Corner *corners = polygon->corners;
    const int left = mini(tip->x, mini(tip->previous->x, tip->next->x));
    const int right = maxi(tip->x, maxi(tip->previous->x, tip->next->x));
    for (int step = -1; step <= 1; step += 2) {
        for (int i = (int)(tip - corners) + step;
             i >= 0 && i < polygon->count && corners[i].x >= left && corners[i].x <= right;
             i += step) {
            if (--polygon->effort <= 0 || blocks_ear(polygon, tip, &corners[i])) {
                return false;
            }
        }
    }
    return true;
}

static Vec2 position_of(const Corner *corner)
{
    return vec2((float)corner->x / POLYGON_PRECISION, (float)corner->y / POLYGON_PRECISION);
}

/* A corner in line with its neighbours goes without leaving a triangle. */
static bool try_to_clip(Polygon *polygon, Corner *tip, bool ears_too)
{
    if (side(tip->previous, tip, tip->next) != 0) {
        if (!ears_too || !is_ear(polygon, tip)) {
            return false;
        }
        polygon->result.triangles[polygon->result.count++] =
            (Triangle){{position_of(tip->previous), position_of(tip), position_of(tip->next)}};
    }
    tip->previous->next = tip->next;
    tip->next->previous = tip->previous;
    tip->clipped = true;
    polygon->remaining--;
    return true;
}

/* Tries every corner, and again whenever a neighbour goes. Sending it to the back of the queue
 * then makes stout triangles, not a fan of slivers. Gives false if nothing could be clipped. */
static bool clip_round(Polygon *polygon, bool ears_too)
{
    const int before = polygon->remaining;
    int *queue = NEW_ARRAY(int, 3 * polygon->count);
    int length = 0;
    for (; length < polygon->count; length++) {
        queue[length] = polygon->corners[length].turn = length;
    }
    for (int turn = 0; turn < length && polygon->remaining >= 3; turn++) {
        Corner *tip = &polygon->corners[queue[turn]];
        if (!tip->clipped && tip->turn == turn && try_to_clip(polygon, tip, ears_too)) {
            tip->previous->turn = length;
            queue[length++] = (int)(tip->previous - polygon->corners);
            tip->next->turn = length;
            queue[length++] = (int)(tip->next - polygon->corners);
        }
    }
    polygon->effort -= length;
    free(queue);
    return polygon->remaining < before;
}

/* A polygon that crosses itself exactly at a corner has a part that winds the other way, and so
 * runs out of ears. */
static bool clip_all(Polygon *polygon)
{
    clip_round(polygon, false);
    while (polygon->remaining >= 3) {
        if (polygon->effort <= 0 || !clip_round(polygon, true)) {
            return false;
        }
    }
    return true;
}

Triangulation triangulate(const Vec2 *corners, int count, int *effort)
{
    Polygon polygon = {.corners = NEW_ARRAY(Corner, count),
                       .count = count,
                       .remaining = count,
                       .effort = *effort,
                       .result.triangles = NEW_ARRAY(Triangle, count)};
    link_corners(&polygon, corners);
    if (crosses_itself(&polygon) || !clip_all(&polygon)) {
        polygon.result.outcome = POLYGON_CROSSES_ITSELF;
    }
    if (polygon.effort <= 0) {
        polygon.result.outcome = POLYGON_TOO_INTRICATE;
    }
    *effort = polygon.effort;
    free(polygon.corners);
    return polygon.result;
}
