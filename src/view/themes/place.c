#include "view/themes/place.h"

static const struct {
    const Sky *sky;
    const Building *building;
} THEMES[THEME_COUNT] = {
    [THEME_NONE] = {&DUSK_SKY, &DUSK_BUILDING},
    [THEME_DUSK] = {&DUSK_SKY, &DUSK_BUILDING},
    [THEME_GLACIER] = {&GLACIER_SKY, &GLACIER_BUILDING},
    [THEME_EMBER] = {&EMBER_SKY, &EMBER_BUILDING},
    [THEME_MOSS] = {&MOSS_SKY, &MOSS_BUILDING},
    [THEME_DUNES] = {&DUNES_SKY, &DUNES_BUILDING},
    [THEME_ORBIT] = {&ORBIT_SKY, &ORBIT_BUILDING},
    [THEME_CITY] = {&CITY_SKY, &CITY_BUILDING},
};

ThemeLook place_of(const LevelInfo *info)
{
    const Sky *sky = THEMES[info->theme].sky;
    return (ThemeLook){sky, THEMES[info->theme].building,
                       &sky->lights[aspect_choice_for(ASPECT_LIGHT, info->light, info->name) - 1],
                       aspect_choice_for(ASPECT_LANDMARK, info->landmark, info->name) - 1};
}
