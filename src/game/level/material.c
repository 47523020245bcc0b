#include "game/level/material.h"

#include <stddef.h>

const char *material_name(int material)
{
    static const char *const NAMES[MATERIAL_COUNT] = {[MATERIAL_HARD] = "hard",
                                                      [MATERIAL_SOFT] = "soft",
                                                      [MATERIAL_ICE] = "ice",
                                                      [MATERIAL_BOUNCY] = "bouncy",
                                                      [MATERIAL_VOLATILE] = "volatile"};
    return material < MATERIAL_COUNT ? NAMES[material] : NULL;
}
