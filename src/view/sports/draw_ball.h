/* The ball and its goals. */
#pragma once

#include "view/things/props.h"

DrawThing draw_ball, draw_goal;

/* The ball alone, turned by `angle`. Its panels are of `paint`. */
void draw_ball_icon(Canvas *canvas, Pose pose, Colour paint);
