/* What Heist and Raid are played for. */
#pragma once

#include "view/things/props.h"

DrawThing draw_core, draw_base, draw_generator, draw_exit, draw_door, draw_checkpoint, draw_sign;

/* The core's gem, `radius` from its middle to its tip. `turn` spins it. */
void draw_gem(Canvas *canvas, Vec2 at, float radius, float turn);
