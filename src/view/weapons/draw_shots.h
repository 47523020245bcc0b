/* The shots that are more than a streak or a shell, for the rows of WEAPON_LOOKS. */
#pragma once

#include "view/things/props.h"

typedef void DrawShot(const Props *props, const Shot *shot, Colour colour);

DrawShot draw_foam_shot, draw_drill_shot, draw_emp_shot, draw_blade_shot, draw_guided_shot,
    draw_sentry_shot, draw_cloak_shot, draw_swap_shot, draw_flame_shot, draw_frost_shot,
    draw_limpet_shot;

/* One flickering tongue of fire, standing on `foot`. */
void draw_tongue(const Props *props, Vec2 foot, float height, float phase);

/* A clear block of ice. */
void draw_ice(Canvas *canvas, Rect box, float opacity);
