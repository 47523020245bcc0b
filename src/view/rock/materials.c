#include "view/rock/materials.h"

MaterialLook material_look(const Palette *palette, Material material)
{
    switch (material) {
    case MATERIAL_SOFT:
        return (MaterialLook){colour_mix(palette->soft_rock, palette->soft_rim, 0.14f),
                              colour_mix(palette->soft_rock, palette->deep_rock, 0.55f),
                              palette->soft_rim};
    case MATERIAL_ICE:
        return (MaterialLook){colour_mix(RGB(0x9fdcf2), palette->rim, 0.1f),
                              colour_mix(RGB(0x3f86c0), palette->rock, 0.15f), WHITE};
    case MATERIAL_BOUNCY:
        return (MaterialLook){RGB(0xd07cb4), colour_mix(RGB(0x6e2a6c), palette->deep_rock, 0.25f),
                              RGB(0xffc8ec)};
    case MATERIAL_VOLATILE:
        return (MaterialLook){RGB(0x4a2a22), RGB(0x1c1012), RGB(0xffb648)};
    default:
        return (MaterialLook){palette->rock, palette->deep_rock, palette->rim};
    }
}
