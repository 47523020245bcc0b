/* What every theme's sky is made from: a gradient, stars, clouds, weather and parallax layers. */
#pragma once

#include "game/level/theme.h"
#include "view/themes/sketch.h"

/* A time of day. */
typedef struct {
    Colour zenith, sky, horizon, ground; /* the gradient, from the top of the view down */
    Colour far, near;                    /* of the layers */
    Colour shine;                        /* the sun or moon, and what it falls on */
    Colour accent;                       /* lamps, lava or the aurora */
    Colour cast;                         /* multiplies the level's rock and tiles */
    float stars;                         /* their opacity */
} Light;

/* One view of a sky. Its units are the same at any zoom, with the origin in the middle and y
 * downward; a wide view is about 1400 by 790. */
typedef struct {
    Pen pen;
    Rect area;
    float horizon;
    Vec2 eye; /* in the world's units, from the middle of the level */
    float time;
    const Light *light;
    int landmark; /* from 0 */
} Vista;

/* One of the things that stand side by side in a layer. */
typedef struct {
    const Light *light;
    Pen pen, lit; /* for its shaded and sunny sides, from the middle of its foot with y upward */
    float width, height, time;
    int index, layer;
} Plot;

typedef void DrawPlot(const Plot *plot);

typedef struct {
    DrawPlot *draw;
    float parallax;
    float drop;    /* of its foot below the horizon, as a share of the view's height */
    float spacing; /* 0 for a landmark, which stands alone, and alone may be translucent */
    float height;
} SkyLayer;

typedef struct {
    Colour colour;
    float cell;   /* there is one speck in each square of this side */
    float size;   /* across */
    float streak; /* its length, in ticks of travel */
    Vec2 drift;   /* units a tick */
    float sway;
} Weather;

/* The same for a plot in every frame, from 0 up to 1. */
float plot_luck(const Plot *plot, int which);

/* Covers the view. */
void draw_gradient(const Vista *vista);

void draw_stars(const Vista *vista, float lowest);

/* With y upward from the horizon, and x from a share of the view's half width. */
Pen sky_pen(const Vista *vista, float across);

void draw_sun(Pen pen, const Light *light, float x, float y, float radius);

/* Rows of thin cloud, from `height` above the horizon upward. */
void draw_streaks(const Vista *vista, float height, Colour colour);

/* A row of heaped cloud, whose base fades away. */
void draw_cloud_bank(const Vista *vista, float height, float size, Colour colour);

/* From the furthest. */
void draw_layers(const Vista *vista, const SkyLayer *layers, int count);

/* Returns a pen in which the peak is at (0, 1) and the feet at (-1, 0) and (1, 0). */
Pen draw_mountain(const Plot *plot);

void draw_weather(const Vista *vista, const Weather *weather);
