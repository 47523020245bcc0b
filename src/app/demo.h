/* The bots' match that plays behind the menus. */
#pragma once

#include "app/app.h"

/* Starts one if there is none, and another in the next level when it ends. */
void demo_tick(App *app);

/* Fills the canvas, with a plain sky if no level would load. */
void demo_draw(App *app);
