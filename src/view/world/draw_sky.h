/* What lies behind the level: a gradient, stars, a planet, clouds, ridges and drifting motes. */
#pragma once

#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"

/* Covers `area`, in the world's units. `horizon` is the height that the ridges gather around. */
void draw_sky(Canvas *canvas, const Palette *palette, Rect area, float horizon, float time);

/* The sky's own units, which are the same at any zoom. Their origin is the middle of the view. */
typedef struct {
    Rect area;
    Vec2 eye; /* in the world, with y measured from the horizon */
    float time;
} Vista;

/* The ridges hide everything below this height. */
float ridges_top(Vista vista);

/* draw_ridges.c: the mountains behind a level, and the outposts on them. */
void draw_ridges(Canvas *canvas, const Palette *palette, Vista vista);
