/* The effects of Ball and Race. */
#pragma once

#include "game/scene/scene.h"
#include "view/effects/cue.h"

ShowCue show_kick, show_line_cut, show_goal, show_gate, show_finish;

/* The wake of a fast ball, and the fireworks over a goal that has just been scored in. Call it once
 * for each scene. */
void trail_ball(Particles *particles, const Scene *scene);
