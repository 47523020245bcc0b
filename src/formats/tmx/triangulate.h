/* Cuts a polygon into triangles, in exact arithmetic. */
#pragma once

#include "base/geometry.h"

enum {
    /* Corners are rounded to this many parts of a unit, which a float holds exactly. */
    POLYGON_PRECISION = 256
};

typedef enum {
    POLYGON_CUT,
    POLYGON_CROSSES_ITSELF,
    POLYGON_TOO_INTRICATE, /* the effort ran out */
} PolygonOutcome;

typedef struct {
    PolygonOutcome outcome;
    Triangle *triangles; /* release with free(), whatever the outcome */
    int count;           /* 0 for a polygon with no area */
} Triangulation;

/* Takes either winding, repeated corners, and edges that touch without crossing. The corners must
 * be within MAX_COORDINATE. Each comparison takes one from *effort, so that a caller can bound the
 * time that many polygons take. */
Triangulation triangulate(const Vec2 *corners, int count, int *effort);
