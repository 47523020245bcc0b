/* What is collected by touching it. */
#pragma once

#include "view/things/props.h"

DrawThing draw_health, draw_weapon_pickup, draw_shield_pickup, draw_speed_pickup, draw_keycard;

/* Each is also shown on the HUD, and lies within about one unit of the pose's origin. */
void draw_cross_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_shield_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_speed_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_keycard_icon(Canvas *canvas, Pose pose, int key_colour);
