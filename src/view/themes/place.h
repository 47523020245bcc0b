/* How each theme looks. A theme has a file for its sky and one for what is built there. */
#pragma once

#include "game/level/draft.h"
#include "view/themes/building.h"
#include "view/themes/skyline.h"

typedef struct {
    void (*draw)(const Vista *vista); /* over the gradient */
    Light lights[ASPECT_CHOICES];
    Weather weather;
} Sky;

/* A theme, in one light and with one landmark. */
typedef struct {
    const Sky *sky;
    const Building *building;
    const Light *light;
    int landmark; /* from 0 */
} ThemeLook;

ThemeLook place_of(const LevelInfo *info);

extern const Sky DUSK_SKY, GLACIER_SKY, EMBER_SKY, MOSS_SKY, DUNES_SKY, ORBIT_SKY, CITY_SKY;
extern const Building DUSK_BUILDING, GLACIER_BUILDING, EMBER_BUILDING, MOSS_BUILDING,
    DUNES_BUILDING, ORBIT_BUILDING, CITY_BUILDING;
