/* The moment between two ticks. */
#pragma once

#include "game/scene/scene.h"

/* `to`, with whatever both scenes hold moved back toward where it was in `from`. */
void scene_blend(Scene *blended, const Scene *from, const Scene *to, float t);

/* Touches only as much of `copy` as the scene fills. */
void scene_copy(Scene *copy, const Scene *scene);
