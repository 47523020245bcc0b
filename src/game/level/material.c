#include "game/level/material.h"

#include <stddef.h>

#include "base/letter_case.h"

const char *material_name(int material)
{
    static const char *const NAMES[MATERIAL_COUNT] = {[MATERIAL_HARD] = "hard",
                                                      [MATERIAL_SOFT] = "soft",
                                                      [MATERIAL_ICE] = "ice",
                                                      [MATERIAL_BOUNCY] = "bouncy",
                                                      [MATERIAL_VOLATILE] = "volatile"};
    return material < MATERIAL_COUNT ? NAMES[material] : NULL;
}

bool material_named(const char *name, Material *material)
{
    for (Material each = 0; each < MATERIAL_COUNT; each++) {
        if (equal_ignoring_case(name, material_name((int)each))) {
            *material = each;
            return true;
        }
    }
    return false;
}
