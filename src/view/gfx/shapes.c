#include "view/gfx/shapes.h"

#include <stdlib.h>

#include "base/trig.h"
#include "game/units.h"

enum {
    FEWEST_SIDES = 6,
    MOST_ARC_STEPS = 64,
    RING_DASHES = 14
};

static const float OUTLINE = 2.2f;
static const float SHARPEST_MITRE = 0.35f;
static const float THICK = 10; /* from a shape's middle to its side, in fringes */
/* In pixels. SDL's software renderer draws two triangles with upright right angles as a rectangle,
 * even when they are half of a diamond, so a fan's hub is kept just off its middle. */
static const Vec2 HUB_OFFSET = {0.03f, 0.02f};

Pose pose_at(Vec2 origin, float angle, float scale)
{
    const Vec2 x = vec2_scale(vec2_from_angle(angle), scale);
    return (Pose){origin, x, {-x.y, x.x}};
}

Vec2 pose_point(Pose pose, Vec2 point)
{
    return vec2_along(vec2_along(pose.origin, pose.x, point.x), pose.y, point.y);
}

Pose pose_within(Pose outer, Vec2 origin, float angle)
{
    const Pose inner = pose_at(origin, angle, 1);
    const Pose axes = {{0, 0}, outer.x, outer.y};
    return (Pose){pose_point(outer, origin), pose_point(axes, inner.x), pose_point(axes, inner.y)};
}

Polygon polygon_posed(Pose pose, Polygon polygon)
{
    for (int i = 0; i < polygon.count; i++) {
        polygon.corners[i] = pose_point(pose, polygon.corners[i]);
    }
    return polygon;
}

Polygon polygon_regular(Vec2 centre, float radius, int sides, float angle)
{
    Polygon polygon = {.count = sides};
    for (int i = 0; i < sides; i++) {
        polygon.corners[i] =
            vec2_along(centre, vec2_from_angle(angle + TAU * (float)i / (float)sides), radius);
    }
    return polygon;
}

Polygon polygon_chamfered(Rect rect, float cut)
{
    const Vec2 a = rect.min;
    const Vec2 b = rect.max;
    return POLYGON({a.x + cut, a.y}, {b.x - cut, a.y}, {b.x, a.y + cut}, {b.x, b.y - cut},
                   {b.x - cut, b.y}, {a.x + cut, b.y}, {a.x, b.y - cut}, {a.x, a.y + cut});
}

Polygon polygon_bar(Vec2 from, Vec2 to, float width)
{
    const Vec2 side = vec2_scale(vec2_perp(vec2_toward(from, to)), width / 2);
    return POLYGON(vec2_add(from, side), vec2_add(to, side), vec2_sub(to, side),
                   vec2_sub(from, side));
}

static void quad(Canvas *canvas, Vertex a, Vertex b, Vertex c, Vertex d)
{
    canvas_triangle(canvas, a, b, c);
    canvas_triangle(canvas, a, c, d);
}

/* For each corner, the move that takes both of its sides out by 1. Returns the average corner. */
static Vec2 find_mitres(const Polygon *polygon, Vec2 *mitres)
{
    const int count = polygon->count;
    const Vec2 *corners = polygon->corners;
    Vec2 centre = {0, 0};
    float area = 0;
    for (int i = 0; i < count; i++) {
        centre = vec2_along(centre, corners[i], 1 / (float)count);
        area += vec2_cross(vec2_sub(corners[i], corners[0]),
                           vec2_sub(corners[(i + 1) % count], corners[0]));
    }
    Vec2 before = vec2_perp(vec2_toward(corners[count - 1], corners[0]));
    for (int i = 0; i < count; i++) {
        const Vec2 after = vec2_perp(vec2_toward(corners[i], corners[(i + 1) % count]));
        const float opening = maxf(1 + vec2_dot(before, after), SHARPEST_MITRE);
        mitres[i] = vec2_scale(vec2_add(before, after), (area < 0 ? -1.0f : 1.0f) / opening);
        before = after;
    }
    return centre;
}

static bool is_convex(const Polygon *polygon)
{
    const Vec2 *corners = polygon->corners;
    int turns = 0;
    for (int i = 0; i < polygon->count; i++) {
        const Vec2 middle = corners[(i + 1) % polygon->count];
        turns += sign_of(vec2_cross(vec2_sub(middle, corners[i]),
                                    vec2_sub(corners[(i + 2) % polygon->count], middle)));
    }
    return abs(turns) == polygon->count;
}

/* Without a GPU a frame's cost is mostly its number of triangles, and a strip has the fewest. */
static void fill_strip(Canvas *canvas, const Vertex *corners, int count)
{
    for (int low = 0, high = count - 1; high - low > 1; low++, high--) {
        canvas_triangle(canvas, corners[low], corners[low + 1], corners[high]);
        if (high - low > 2) {
            canvas_triangle(canvas, corners[low + 1], corners[high - 1], corners[high]);
        }
    }
}

/* Half the width over which an edge fades out, in the canvas's units. */
static float fringe_of(const Canvas *canvas, bool is_outline)
{
    const bool smooth =
        canvas->smoothing == SMOOTH_ALL || (canvas->smoothing == SMOOTH_OUTLINES && is_outline);
    return smooth ? canvas->feather / canvas->transform.scale / 2 : 0;
}

void fill_grown(Canvas *canvas, Polygon polygon, float margin, Colour colour)
{
    Vec2 mitres[MAX_CORNERS];
    const Vertex hub = {
        vec2_along(find_mitres(&polygon, mitres), HUB_OFFSET, 1 / canvas->transform.scale), colour};
    const float fringe = fringe_of(canvas, margin > 0);
    const bool as_strip = canvas->feather > 0 && polygon.count > 2 && is_convex(&polygon);
    Vertex inner[MAX_CORNERS];
    Vertex outer[MAX_CORNERS];
    for (int i = 0; i < polygon.count; i++) {
        inner[i] = (Vertex){vec2_along(polygon.corners[i], mitres[i], margin - fringe), colour};
        outer[i] = (Vertex){vec2_along(polygon.corners[i], mitres[i], margin + fringe),
                            colour_fade(colour, 0)};
    }
    if (as_strip) {
        fill_strip(canvas, inner, polygon.count);
    }
    for (int i = 0; i < polygon.count; i++) {
        const int next = (i + 1) % polygon.count;
        const Vec2 side = vec2_sub(polygon.corners[next], polygon.corners[i]);
        if (!as_strip) {
            canvas_triangle(canvas, hub, inner[i], inner[next]);
        }
        /* A horizontal or vertical side needs no feathering, unless a thin shape needs its width.
         */
        const Vec2 reach = vec2_sub(polygon.corners[i], hub.position);
        const bool crisp = (side.x == 0 && absf(reach.x) > THICK * fringe) ||
                           (side.y == 0 && absf(reach.y) > THICK * fringe);
        if (fringe > 0 && !crisp) {
            quad(canvas, inner[i], inner[next], outer[next], outer[i]);
        }
    }
}

void fill(Canvas *canvas, Polygon polygon, Colour colour)
{
    fill_grown(canvas, polygon, 0, colour);
}

void fill_outlined(Canvas *canvas, Polygon polygon, Colour colour)
{
    fill_grown(canvas, polygon, OUTLINE, colour_fade(INK, colour.a));
    fill(canvas, polygon, colour);
}

void fill_ramp(Canvas *canvas, Rect rect, Colour top, Colour bottom, int bands)
{
    if (canvas->feather > 0) {
        canvas_gradient(canvas, rect, top, bottom);
        return;
    }
    const float step = 1 / (float)bands;
    for (int i = 0; i < bands; i++) {
        canvas_rect(canvas,
                    (Rect){{rect.min.x, lerpf(rect.min.y, rect.max.y, step * (float)i)},
                           {rect.max.x, lerpf(rect.min.y, rect.max.y, step * (float)(i + 1))}},
                    colour_mix(top, bottom, step * ((float)i + 0.5f)));
    }
}

/* Enough that no side strays a third of a pixel from the circle, or two thirds where its edge is
 * rough anyway. */
static float circle_sides(const Canvas *canvas, float radius)
{
    return (canvas->smoothing == SMOOTH_ALL ? 4 : 2.8f) *
           sqrtf(maxf(radius, 0) * canvas->transform.scale);
}

void fill_disc(Canvas *canvas, Vec2 centre, float radius, Colour colour)
{
    const int sides = (int)clampf(circle_sides(canvas, radius), FEWEST_SIDES, MAX_CORNERS);
    fill(canvas, polygon_regular(centre, radius, sides, 0), colour);
}

/* One stretch of a line, whose ends are cut along the given unit vectors. */
static void band(Canvas *canvas, Vertex from, Vec2 from_side, Vertex to, Vec2 to_side, float width)
{
    const float pixel = 1 / canvas->transform.scale;
    const float fringe = fringe_of(canvas, false);
    const float half = maxf(width, pixel) / 2;
    const float offsets[] = {-half - fringe, -half + fringe, half - fringe, half + fringe};
    Vertex starts[4];
    Vertex ends[4];
    for (int i = 0; i < 4; i++) {
        const float opacity = i == 1 || i == 2 ? 1 : 0;
        starts[i] = (Vertex){vec2_along(from.position, from_side, offsets[i]),
                             colour_fade(from.colour, opacity)};
        ends[i] =
            (Vertex){vec2_along(to.position, to_side, offsets[i]), colour_fade(to.colour, opacity)};
        if (i > 0 && offsets[i] > offsets[i - 1]) {
            quad(canvas, starts[i - 1], starts[i], ends[i], ends[i - 1]);
        }
    }
}

void stroke_fading(Canvas *canvas, Vertex from, Vertex to, float width)
{
    const Vec2 side = vec2_perp(vec2_toward(from.position, to.position));
    band(canvas, from, side, to, side, width);
}

void stroke(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour)
{
    stroke_fading(canvas, (Vertex){from, colour}, (Vertex){to, colour}, width);
}

void stroke_around(Canvas *canvas, Polygon polygon, float width, Colour colour)
{
    Vec2 mitres[MAX_CORNERS];
    find_mitres(&polygon, mitres);
    for (int i = 0; i < polygon.count; i++) {
        const int next = (i + 1) % polygon.count;
        band(canvas, (Vertex){polygon.corners[i], colour}, mitres[i],
             (Vertex){polygon.corners[next], colour}, mitres[next], width);
    }
}

void stroke_arc(Canvas *canvas, Vec2 centre, float radius, float angle, float share, float width,
                Colour colour)
{
    const int steps =
        1 + (int)(share * clampf(circle_sides(canvas, radius), FEWEST_SIDES, MOST_ARC_STEPS));
    Vec2 before = vec2_from_angle(angle);
    for (int step = 1; step <= steps; step++) {
        const Vec2 after = vec2_from_angle(angle + TAU * share * (float)step / (float)steps);
        band(canvas, (Vertex){vec2_along(centre, before, radius), colour}, before,
             (Vertex){vec2_along(centre, after, radius), colour}, after, width);
        before = after;
    }
}

void stroke_dashed_ring(Canvas *canvas, Vec2 centre, float radius, float angle, Colour colour)
{
    for (int dash = 0; dash < RING_DASHES; dash++) {
        stroke_arc(canvas, centre, radius, angle + TAU * (float)dash / RING_DASHES,
                   0.5f / RING_DASHES, 2.5f, colour);
    }
}

Polygon seat_shape(int seat, Vec2 centre, float radius)
{
    static const struct {
        int corners;
        float angle, size, waist; /* every second corner is at `waist` of the size */
    } SHAPES[MAX_SEATS] = {
        {3, -PI / 2, 1.2f, 1},     {4, PI / 4, 1.2f, 1},        {16, 0, 0.95f, 1},
        {4, 0, 1.15f, 1},          {10, -PI / 2, 1.25f, 0.45f}, {3, PI / 2, 1.2f, 1},
        {8, PI / 4, 1.35f, 0.36f}, {6, -PI / 2, 1.3f, 0.3f},
    };
    const int index = clampi(seat, 0, MAX_SEATS - 1);
    Polygon shape = polygon_regular(centre, radius * SHAPES[index].size, SHAPES[index].corners,
                                    SHAPES[index].angle);
    for (int i = 1; i < shape.count; i += 2) {
        shape.corners[i] = vec2_lerp(centre, shape.corners[i], SHAPES[index].waist);
    }
    return shape;
}

Polygon keycard_emblem(int key_colour, Vec2 centre, float radius)
{
    static const int SIDES[] = {3, 4, 12};
    return polygon_regular(centre, radius, SIDES[key_colour % COUNT_OF(SIDES)], -PI / 2);
}
