/* Soldiers, turrets and drones, and what they can see. */
#pragma once

#include "view/things/props.h"

DrawThing draw_soldier, draw_turret, draw_drone;

void draw_cones(const Props *props);
