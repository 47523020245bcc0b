/* What lies behind the level: its theme's sky, skyline and weather. */
#pragma once

#include "view/themes/place.h"

/* Whether a view of `area`, in the canvas's units, is large enough on screen for fine detail, and
 * the canvas's level of detail allows it. */
bool deserves_detail(const Canvas *canvas, Rect area);

/* Covers `area`, in the world's units. The sky is centred when the view is on `middle`. */
void draw_sky(Canvas *canvas, const ThemeLook *place, Rect area, Vec2 middle, float time);
