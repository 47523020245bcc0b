/* The moment between two ticks. */
#pragma once

#include "game/scene/scene.h"

/* A copy of `to`, with the positions of what both scenes hold interpolated from `from`. */
void scene_blend(Scene *blended, const Scene *from, const Scene *to, float t);

/* Touches only as much of `copy` as the scene fills. */
void scene_copy(Scene *copy, const Scene *scene);
