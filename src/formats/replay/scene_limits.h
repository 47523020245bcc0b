/* The limits on a Scene that depend on more than one field. */
#pragma once

#include "game/scene/scene.h"

/* Given a scene whose fields are each in range, clamps variants, subjects, amounts and details to
 * what their kinds allow, and drops whatever is out of order or refers to a thing that is missing.
 * A scene that the game captured is left as it is. */
void scene_hold_to_limits(Scene *scene);
