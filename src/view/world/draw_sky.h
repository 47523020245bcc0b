/* What lies behind the level: its theme's sky, skyline and weather. */
#pragma once

#include "view/themes/place.h"

/* Whether a view of `area`, in the canvas's units, gets fine detail. Without a GPU a frame's cost
 * is mostly its triangles, so a quarter of the screen does not, at any size of window. */
bool deserves_detail(const Canvas *canvas, Rect area);

/* Covers `area`, in the world's units. The sky is centred when the view is on `middle`. */
void draw_sky(Canvas *canvas, const ThemeLook *place, Rect area, Vec2 middle, float time);
