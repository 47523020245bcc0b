/* The viewer's controls, as they are drawn over a replay. */
#pragma once

#include "screens/menu.h"

/* Its rows are the VIEWER_ constants. */
Menu viewer_rows(const Viewer *viewer);

void viewer_panel_draw(App *app);
