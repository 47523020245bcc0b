/* What each thing that happens feels like in a pad. */
#pragma once

#include "game/scene/scene.h"
#include "platform/input/input.h"

/* The strongest of what a seat feels in this scene. Zeroed if that is nothing. */
Rumble rumble_for_seat(const Scene *scene, int seat);
