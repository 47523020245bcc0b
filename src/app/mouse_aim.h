/* Aiming with the mouse: from the pointer on the screen to an angle in the zone. */
#pragma once

#include "app/app.h"

/* Whether the mouse aims for this player just now, and if so, which way from their gun. */
bool mouse_aim_angle(const App *app, int player, float *angle);

/* Keeps a mouse that is in use from leaving the window while `playing`, where a click would take
 * the keyboard away from everyone. */
void mouse_aim_confine(const App *app, bool playing);

/* Draws nothing unless the mouse is in use. */
void mouse_aim_draw_crosshair(App *app);
