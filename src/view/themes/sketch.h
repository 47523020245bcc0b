/* Shapes for scenery, in as few triangles as they can be: their edges are not smoothed. */
#pragma once

#include "view/gfx/shapes.h"

/* Where shapes go, and in what colour. */
typedef struct {
    Canvas *canvas;
    bool fine; /* the view is large enough for small details and round curves */
    Pose pose;
    Colour colour;
    /* Colour gives way to `mist` over the `fog` units above `foot`, which is a height on the
     * canvas. No fog is 0. */
    Colour mist;
    float foot, fog;
} Pen;

/* In the canvas's own units. */
Pen pen_on(Canvas *canvas, bool fine);

Pen pen_ink(Pen pen, Colour colour);
Pen pen_shade(Pen pen, float brightness);
Pen pen_tint(Pen pen, Colour colour, float amount);

/* A colour that shines through the mist. */
Pen pen_light(Pen pen, Colour colour, float opacity);

/* With its origin moved, and then its axes scaled. */
Pen pen_at(Pen pen, float x, float y, float across, float along);
Pen pen_turned(Pen pen, float angle);

/* Every corner must be in sight of the first. */
void sketch_fan(Pen pen, Polygon polygon);

/* Corners from one side and the other by turns. */
void sketch_strip(Pen pen, Polygon polygon);

/* A line through the corners, which tapers from one width to the other. */
void sketch_path(Pen pen, Polygon path, float first_width, float last_width);

/* Corners in order around it. */
void sketch_quad(Pen pen, Vertex a, Vertex b, Vertex c, Vertex d);

void sketch_box(Pen pen, float x, float y, float width, float height);

/* A box that turns to `end` along its height. */
void sketch_ramp(Pen pen, float x, float y, float width, float height, Colour end);

void sketch_line(Pen pen, Vec2 from, Vec2 to, float width);
void sketch_spike(Pen pen, Vec2 base, Vec2 tip, float width);
void sketch_oval(Pen pen, float x, float y, float across, float along);

/* The half of an oval on the side of greater y. */
void sketch_dome(Pen pen, float x, float y, float across, float along);

/* About the pen's origin, from `angle` for `share` of a turn. */
void sketch_arc(Pen pen, float radius, float width, float angle, float share);

/* An oval that fades to nothing at its edge. It and beams are left out at low detail. */
void sketch_halo(Pen pen, float x, float y, float across, float along);

/* A shaft of light that widens, and fades to nothing at its end. */
void sketch_beam(Pen pen, Vec2 from, Vec2 to, float first_width, float last_width);
