/* What lies behind the zone: a gradient, stars, a planet, clouds, ridges and drifting motes. */
#pragma once

#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"

/* Covers `area`, in the world's units. `horizon` is the height that the ridges gather around. */
void draw_sky(Canvas *canvas, const Palette *palette, Rect area, float horizon, float time);
