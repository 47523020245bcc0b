/* Icons for the moves that are no weapon. Each lies within about one unit of the pose's origin. */
#pragma once

#include "view/gfx/shapes.h"

void draw_hook_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_swing_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_hijack_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_shake_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_scrape_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_tow_icon(Canvas *canvas, Pose pose, Colour colour);
void draw_cut_line_icon(Canvas *canvas, Pose pose, Colour colour);
