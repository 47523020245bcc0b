/* Hides a client's corrections, by letting each fade over a few ticks. */
#pragma once

#include "game/scene/scene.h"

/* `shown` is the last tick as it was drawn, and `revised` is that tick as it is now thought to have
 * been. Things in `scene` keep most of the difference, unless it is too large to pass for movement.
 * Shots have other ids in another prediction, so `shown` is given the revised ones. */
void smooth_corrections(Scene *scene, Scene *shown, const Scene *revised);
