/* How each weapon looks: in a pickup, on the HUD and in flight. */
#pragma once

#include "view/things/props.h"

typedef struct {
    Colour colour;
    /* Within about one unit of the pose's origin. */
    void (*draw_icon)(Canvas *canvas, Pose pose, Colour colour);
    /* In its owner's colour. NULL for a weapon that launches nothing. */
    void (*draw_shot)(const Props *props, const Shot *shot, Colour colour);
} WeaponLook;

extern const WeaponLook WEAPON_LOOKS[WEAPON_COUNT];
