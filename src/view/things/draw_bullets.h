/* Shots in flight. */
#pragma once

#include "view/things/props.h"

typedef void DrawShot(const Props *props, const Shot *shot, Colour colour);

DrawShot draw_bolt, draw_pellet, draw_slug, draw_rocket, draw_grenade, draw_mine, draw_ricochet,
    draw_vortex;

/* All that can be seen, each as its weapon's look says. */
void draw_bullets(const Props *props);
