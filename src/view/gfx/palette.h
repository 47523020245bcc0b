/* The colours of levels and seats. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"
#include "game/level/theme.h"
#include "game/rules.h"
#include "view/gfx/colour.h"

typedef struct {
    Colour rock, deep_rock, rim;
    Colour soft_rock, soft_rim; /* of rock that breaks */
    Colour water, water_rim;    /* its body, before it is made translucent, and its surface */
    Colour tile, tile_rim, backdrop, lamp;
    /* How much darker one corner of each of the level's triangles is. */
    float corner_shade;
} Palette;

/* With no theme, the seed picks a hue. */
Palette palette_for(Theme theme, uint64_t seed);

/* With its rock and tiles multiplied by `cast`. Rims and lamps stay bright. */
Palette palette_in_light(Palette palette, Colour cast);

/* NO_SEAT gives the guards' colour. */
Colour seat_colour(int seat);

/* From 1 to COLOUR_COUNT. */
Colour card_colour(int choice);
const char *card_colour_name(int choice);

/* The one that a seat's owner chose. */
Colour own_colour(const Rules *rules, int seat);

Colour team_colour(int team);

/* What a seat wears in a match: in teams its team's colour, and otherwise its own. */
Colour side_colour(const Rules *rules, int seat);

const char *team_name(int team);

/* Of a keycard and its doors. */
Colour keycard_colour(int key_colour);
