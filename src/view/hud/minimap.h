/* The map in the quarter that three players leave spare. */
#pragma once

#include "view/hud/hud.h"
#include "view/world/overview.h"

/* The canvas must be set to pixels. */
void draw_minimap(const Hud *hud, Thumbnail *picture, Rect pixels);
