/* Pilots and soldiers: one jointed figure, posed from how it moves. */
#pragma once

#include "game/scene/scene.h"
#include "view/gfx/shapes.h"

typedef struct {
    Colour suit, helmet, visor, gun;
    float squash; /* from 0 to 1, on landing */
    float recoil; /* from 0 to 1 */
    float flash;  /* from 0 to 1; it whitens the figure */
} Outfit;

Outfit outfit_for(int seat);

void draw_pilot(Canvas *canvas, const Thing *pilot, Outfit outfit, float time);
