#include "view/themes/sketch.h"

#include "base/trig.h"

enum {
    FEWEST_SIDES = 6,
    MOST_SIDES = 56
};

/* As shares of its radius: where most of its light is lost, and where too little is left to fill.
 */
static const float HALO_CORE = 0.42f;
static const float HALO_EDGE = 0.85f;

Pen pen_on(Canvas *canvas, bool fine)
{
    return (Pen){canvas, fine, {{0, 0}, {1, 0}, {0, 1}}, .colour = WHITE};
}

Pen pen_ink(Pen pen, Colour colour)
{
    pen.colour = colour;
    return pen;
}

Pen pen_shade(Pen pen, float brightness)
{
    return pen_ink(pen, colour_shade(pen.colour, brightness));
}

Pen pen_tint(Pen pen, Colour colour, float amount)
{
    return pen_ink(pen, colour_mix(pen.colour, colour, amount));
}

Pen pen_light(Pen pen, Colour colour, float opacity)
{
    pen.fog = 0;
    return pen_ink(pen, colour_fade(colour, opacity));
}

Pen pen_at(Pen pen, float x, float y, float across, float along)
{
    pen.pose = (Pose){pose_point(pen.pose, vec2(x, y)), vec2_scale(pen.pose.x, across),
                      vec2_scale(pen.pose.y, along)};
    return pen;
}

Pen pen_turned(Pen pen, float angle)
{
    pen.pose = pose_within(pen.pose, vec2(0, 0), angle);
    return pen;
}

static Vertex placed(const Pen *pen, Vec2 point, Colour colour)
{
    const Vec2 at = pose_point(pen->pose, point);
    return (Vertex){at, pen->fog > 0 ? colour_mix(pen->mist, colour,
                                                  clampf((pen->foot - at.y) / pen->fog, 0, 1))
                                     : colour};
}

static void triangle(const Pen *pen, Vec2 a, Vec2 b, Vec2 c)
{
    canvas_triangle(pen->canvas, placed(pen, a, pen->colour), placed(pen, b, pen->colour),
                    placed(pen, c, pen->colour));
}

void sketch_fan(Pen pen, Polygon polygon)
{
    for (int i = 2; i < polygon.count; i++) {
        triangle(&pen, polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]);
    }
}

void sketch_strip(Pen pen, Polygon polygon)
{
    for (int i = 2; i < polygon.count; i++) {
        triangle(&pen, polygon.corners[i - 2], polygon.corners[i - 1], polygon.corners[i]);
    }
}

void sketch_path(Pen pen, Polygon path, float first_width, float last_width)
{
    Vec2 left = {0, 0};
    Vec2 right = {0, 0};
    for (int i = 0; i < path.count; i++) {
        const Vec2 side = vec2_perp(
            vec2_toward(path.corners[maxi(i - 1, 0)], path.corners[mini(i + 1, path.count - 1)]));
        const float half = lerpf(first_width, last_width, share(i, path.count - 1)) / 2;
        const Vec2 next_left = vec2_along(path.corners[i], side, half);
        const Vec2 next_right = vec2_along(path.corners[i], side, -half);
        if (i > 0) {
            triangle(&pen, left, right, next_left);
        }
        if (i > 0 && half > 0) {
            triangle(&pen, right, next_left, next_right);
        }
        left = next_left;
        right = next_right;
    }
}

void sketch_quad(Pen pen, Vertex a, Vertex b, Vertex c, Vertex d)
{
    const Vertex first = placed(&pen, a.position, a.colour);
    const Vertex third = placed(&pen, c.position, c.colour);
    canvas_triangle(pen.canvas, first, placed(&pen, b.position, b.colour), third);
    canvas_triangle(pen.canvas, first, third, placed(&pen, d.position, d.colour));
}

void sketch_ramp(Pen pen, float x, float y, float width, float height, Colour end)
{
    if (pen.pose.x.y != 0 || pen.pose.y.x != 0) {
        sketch_quad(pen, (Vertex){{x, y}, pen.colour}, (Vertex){{x + width, y}, pen.colour},
                    (Vertex){{x + width, y + height}, end}, (Vertex){{x, y + height}, end});
        return;
    }
    const Vertex a = placed(&pen, vec2(x, y), pen.colour);
    const Vertex b = placed(&pen, vec2(x + width, y + height), end);
    const bool downward = a.position.y < b.position.y;
    canvas_gradient(pen.canvas, rect_between(a.position, b.position),
                    downward ? a.colour : b.colour, downward ? b.colour : a.colour);
}

void sketch_box(Pen pen, float x, float y, float width, float height)
{
    sketch_ramp(pen, x, y, width, height, pen.colour);
}

void sketch_line(Pen pen, Vec2 from, Vec2 to, float width)
{
    sketch_path(pen, POLYGON(from, to), width, width);
}

void sketch_spike(Pen pen, Vec2 base, Vec2 tip, float width)
{
    sketch_path(pen, POLYGON(base, tip), width, 0);
}

static int sides_for(const Pen *pen, float radius, float share)
{
    const float sides = (pen->fine ? 3.6f : 1.9f) * sqrtf(absf(radius) * vec2_length(pen->pose.x));
    return (int)ceilf(share * clampf(sides, FEWEST_SIDES, MOST_SIDES));
}

static Vec2 on_oval(Vec2 centre, Vec2 radii, float angle)
{
    return vec2(centre.x + radii.x * cosf(angle), centre.y + radii.y * sinf(angle));
}

/* The corners are `step` radians apart. */
static void round_fan(const Pen *pen, Vec2 centre, Vec2 radii, int corners, float step)
{
    for (int i = 2; i < corners; i++) {
        triangle(pen, on_oval(centre, radii, 0), on_oval(centre, radii, step * (float)(i - 1)),
                 on_oval(centre, radii, step * (float)i));
    }
}

void sketch_oval(Pen pen, float x, float y, float across, float along)
{
    const int sides = sides_for(&pen, (across + along) / 2, 1);
    round_fan(&pen, vec2(x, y), vec2(across, along), sides, TAU / (float)sides);
}

void sketch_dome(Pen pen, float x, float y, float across, float along)
{
    const int sides = sides_for(&pen, (across + absf(along)) / 2, 0.5f);
    round_fan(&pen, vec2(x, y), vec2(across, along), sides + 1, PI / (float)sides);
}

void sketch_arc(Pen pen, float radius, float width, float angle, float share)
{
    const int sides = sides_for(&pen, radius, share);
    const float step = TAU * share / (float)sides;
    for (int i = 0; i < sides; i++) {
        const Vec2 from = vec2_from_angle(angle + step * (float)i);
        const Vec2 to = vec2_from_angle(angle + step * (float)(i + 1));
        const float inner = radius - width / 2;
        const float outer = radius + width / 2;
        triangle(&pen, vec2_scale(from, inner), vec2_scale(from, outer), vec2_scale(to, outer));
        triangle(&pen, vec2_scale(from, inner), vec2_scale(to, outer), vec2_scale(to, inner));
    }
}

void sketch_halo(Pen pen, float x, float y, float across, float along)
{
    if (pen.canvas->detail == DETAIL_LOW) {
        return;
    }
    const int sides = pen.fine ? 18 : 9;
    const float core = pen.fine ? HALO_CORE : 0.7f;
    const Colour dim = colour_fade(pen.colour, pen.fine ? 0.36f : 0);
    const Colour gone = colour_fade(pen.colour, 0);
    pen = pen_at(pen, x, y, across, along);
    pen.fog = 0;
    for (int i = 0; i < sides; i++) {
        const Vec2 from = vec2_from_angle(TAU * share(i, sides));
        const Vec2 to = vec2_from_angle(TAU * share(i + 1, sides));
        const Vertex a = {vec2_scale(from, core), dim};
        const Vertex b = {vec2_scale(to, core), dim};
        canvas_triangle(pen.canvas, placed(&pen, vec2(0, 0), pen.colour),
                        placed(&pen, a.position, dim), placed(&pen, b.position, dim));
        if (pen.fine) {
            sketch_quad(pen, a, b, (Vertex){vec2_scale(to, HALO_EDGE), gone},
                        (Vertex){vec2_scale(from, HALO_EDGE), gone});
        }
    }
}

void sketch_beam(Pen pen, Vec2 from, Vec2 to, float first_width, float last_width)
{
    if (pen.canvas->detail == DETAIL_LOW) {
        return;
    }
    const Vec2 side = vec2_scale(vec2_perp(vec2_toward(from, to)), 0.5f);
    const Colour gone = colour_fade(pen.colour, 0);
    pen.fog = 0;
    sketch_quad(pen, (Vertex){vec2_along(from, side, first_width), pen.colour},
                (Vertex){vec2_along(from, side, -first_width), pen.colour},
                (Vertex){vec2_along(to, side, -last_width), gone},
                (Vertex){vec2_along(to, side, last_width), gone});
}
