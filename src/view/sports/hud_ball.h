/* What the HUD says of a goal. */
#pragma once

#include "view/hud/hud.h"

/* The banner under the scoreboard while a goal is celebrated. False if there is none. */
bool draw_goal_banner(const Hud *hud);
