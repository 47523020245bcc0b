/* The boss, and the warning that it gives of each attack. */
#pragma once

#include "view/things/props.h"

DrawThing draw_boss;

void draw_boss_warning(const Props *props);
