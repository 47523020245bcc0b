/* Water, lava, wind and gravity. They are drawn behind the rock, which gives them their shores. */
#pragma once

#include "game/level/level.h"
#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"

#define GRAVITY_TINT RGB(0xb79cff)
#define WIND_TINT RGB(0xe4f4ff)

typedef struct {
    Canvas *canvas;
    const Level *level;
    const Palette *palette;
    Rect seen;
    int tick;   /* of the match, which sets the tides */
    float time; /* in ticks, for waves and streaks; 0 in a still picture */
} Outlook;

void draw_areas(const Outlook *outlook);

void draw_wind(const Outlook *outlook, const Placement *wind);

/* liquids.c */
void draw_water(const Outlook *outlook, const Placement *water);
void draw_lava(const Outlook *outlook, const Placement *lava);

/* The part of a box that is within `margin` of being seen; false if there is none. */
bool outlook_crop(const Outlook *outlook, Rect box, float margin, Rect *part);

/* An arrowhead in two triangles. */
void draw_chevron(Canvas *canvas, Vec2 tip, Vec2 direction, float size, Colour colour);
