/* Pilots and soldiers: one jointed figure, posed from how it moves. */
#pragma once

#include "game/scene/scene.h"
#include "view/effects/postures.h"
#include "view/gfx/shapes.h"

typedef struct {
    Colour suit, helmet, visor, gun;
    int helmet_style;
    Colour trim;  /* of the helmet; the suit's, if it is left clear */
    float squash; /* up to 1 on landing, and more under a boot */
    float recoil; /* from 0 to 1 */
    float flash;  /* from 0 to 1; it whitens the figure */
    Posture posture;
} Outfit;

Outfit outfit_for(int seat);

/* With the colours and the helmet that the seat has in this match. */
Outfit outfit_in(const Rules *rules, int seat);

void draw_pilot(Canvas *canvas, const Thing *pilot, Outfit outfit, float time);

/* Where the hand that holds the rope is drawn. */
Vec2 pilot_hand(const Thing *pilot, const Posture *posture, float time);
