/* The colours of each material. They differ in lightness as well as hue. */
#pragma once

#include "game/level/material.h"
#include "view/gfx/palette.h"

#define MOLTEN RGB(0xff7a1e)
#define WHITE_HEAT RGB(0xffe9a0)

typedef struct {
    Colour body, deep, rim;
} MaterialLook;

MaterialLook material_look(const Palette *palette, Material material);
