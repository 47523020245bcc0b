/* What Survival adds to the picture. */
#pragma once

#include "view/hud/hud.h"
#include "view/things/props.h"

DrawThing draw_rift, draw_reward;

/* The rift that guards are about to come through, if there is one. */
void draw_open_rift(const Props *props);

/* Under the clock: the wave and what is left of it, or in a breather what comes next. */
void draw_hud_wave(const Hud *hud);
