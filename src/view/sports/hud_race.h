/* What the HUD tells a racer. Each does nothing in another mode. */
#pragma once

#include "view/hud/hud.h"

/* Under the clock: how long stragglers have, or for someone alone the medal that is still on. */
void draw_race_notice(const Hud *hud);

/* The viewer's place and gate, their last split, the pointer to the next gate, and the way back. */
void draw_hud_race(const Hud *hud);
