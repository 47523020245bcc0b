/* Smooth-edged shapes, made of triangles. */
#pragma once

#include "view/gfx/canvas.h"

enum {
    MAX_CORNERS = 32
};

/* Corners in either order, every one of which can be seen from their average. */
typedef struct {
    int count;
    Vec2 corners[MAX_CORNERS];
} Polygon;

#define POLYGON(...) ((Polygon){COUNT_OF(((Vec2[]){__VA_ARGS__})), {__VA_ARGS__}})

/* Where a figure's own origin and axes lie. */
typedef struct {
    Vec2 origin, x, y;
} Pose;

Pose pose_at(Vec2 origin, float angle, float scale);
Vec2 pose_point(Pose pose, Vec2 point);

/* A pose given within another. */
Pose pose_within(Pose outer, Vec2 origin, float angle);

Polygon polygon_posed(Pose pose, Polygon polygon);
Polygon polygon_regular(Vec2 centre, float radius, int sides, float angle);
Polygon polygon_chamfered(Rect rect, float cut);
Polygon polygon_bar(Vec2 from, Vec2 to, float width);

void fill(Canvas *canvas, Polygon polygon, Colour colour);

/* With its sides moved out by `margin`. */
void fill_grown(Canvas *canvas, Polygon polygon, float margin, Colour colour);

/* With the dark outline that figures have. */
void fill_outlined(Canvas *canvas, Polygon polygon, Colour colour);

/* A gradient from top to bottom. In software it is cut into this many flat bands, which fill
 * several times faster there. */
void fill_ramp(Canvas *canvas, Rect rect, Colour top, Colour bottom, int bands);

void fill_disc(Canvas *canvas, Vec2 centre, float radius, Colour colour);

/* Fading from one end to the other. Never thinner than a pixel. */
void stroke_fading(Canvas *canvas, Vertex from, Vertex to, float width);
void stroke(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour);
void stroke_around(Canvas *canvas, Polygon polygon, float width, Colour colour);

/* Clockwise from `angle`, for `share` of a turn. */
void stroke_arc(Canvas *canvas, Vec2 centre, float radius, float angle, float share, float width,
                Colour colour);
void stroke_dashed_ring(Canvas *canvas, Vec2 centre, float radius, float angle, Colour colour);

/* The shape that tells a seat apart when colour does not. */
Polygon seat_shape(int seat, Vec2 centre, float radius);

/* The same for a keycard and its doors. */
Polygon keycard_emblem(int key_colour, Vec2 centre, float radius);
