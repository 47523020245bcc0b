/* Convex, shaded polygons that can be cut and joined. */
#pragma once

#include "base/geometry.h"
#include "view/gfx/canvas.h"

enum {
    MOST_SWATCH_CORNERS = 16
};

/* A part with less area than this is not worth drawing. */
#define SMALLEST_SWATCH 0.5f

/* Clockwise. */
typedef struct {
    int count;
    Vertex corners[MOST_SWATCH_CORNERS];
} Swatch;

/* Keeps what is on the inner side of one side of a clockwise shape. */
Swatch swatch_cut(const Swatch *swatch, Segment side);
Swatch swatch_cut_to_triangle(Swatch swatch, const Triangle *triangle);
Swatch swatch_cut_to_box(Swatch swatch, Rect box);

/* What lies inside both, in the first one's colours. */
Swatch swatch_overlap(Swatch swatch, const Swatch *other);

/* With its sides moved out by `margin`, or by less beside a sharp corner. */
Swatch swatch_grown(const Swatch *swatch, float margin);

float swatch_area(const Swatch *swatch);
Rect swatch_bounds(const Swatch *swatch);

/* Adds `other` to it, if the two lie side by side and are convex together. */
bool swatch_join(Swatch *swatch, const Swatch *other);

/* Side 0 to 3, clockwise from the top. */
Segment box_side(Rect box, int side);
