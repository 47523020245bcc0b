/* Water, lava, wind and gravity. They are drawn behind the rock, which gives them their shores. */
#pragma once

#include "game/level/level.h"
#include "game/scene/scene.h"
#include "view/gfx/canvas.h"
#include "view/gfx/palette.h"

#define GRAVITY_TINT RGB(0xb79cff)
#define WIND_TINT RGB(0xe4f4ff)

/* Where links have put each of a level's areas. Zeroed, they are as a match starts. */
typedef struct {
    bool known;
    bool present[MAX_AREAS];
    float tops[MAX_AREAS];
} AreaStates;

void area_states_step(AreaStates *states, const Level *level, const Scene *scene);

/* Of one of level->areas, at this tick; false if it is not there. */
bool area_shown(const AreaStates *states, const Level *level, int area, int tick, Rect *box);

typedef struct {
    Canvas *canvas;
    const Level *level;
    const Palette *palette;
    Rect seen;
    int tick;   /* of the match, which sets the tides */
    float time; /* in ticks, for waves and streaks; 0 in a still picture */
    const AreaStates *states;
} Outlook;

void draw_areas(const Outlook *outlook);

void draw_wind(const Outlook *outlook, const Placement *wind, Rect box);

/* liquids.c */
void draw_water(const Outlook *outlook, const Placement *water, Rect box);
void draw_lava(const Outlook *outlook, const Placement *lava, Rect box);

/* The part of a box that is within `margin` of being seen; false if there is none. */
bool outlook_crop(const Outlook *outlook, Rect box, float margin, Rect *part);

/* An arrowhead in two triangles. */
void draw_chevron(Canvas *canvas, Vec2 tip, Vec2 direction, float size, Colour colour);
