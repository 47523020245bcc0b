/* The mountains behind a zone, and the outposts on them. */
#pragma once

#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"

/* The sky's own units, which are the same at any zoom. Their origin is the middle of the view. */
typedef struct {
    Rect area;
    Vec2 eye; /* in the world, with y measured from the horizon */
    float time;
} Vista;

/* The ridges hide everything below this height. */
float ridges_top(Vista vista);

void draw_ridges(Canvas *canvas, const Palette *palette, Vista vista);
