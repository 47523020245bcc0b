/* A match on the screen: a view for each player, and the HUD over them. */
#pragma once

#include "view/draw_ship.h"
#include "view/draw_world.h"
#include "view/effects.h"
#include "view/feed.h"
#include "view/overview.h"
#include "view/split.h"

/* Start it zeroed. It is large: keep it off the stack. */
typedef struct {
    Scenery scenery;
    int level_serial;
    Audience audience;
    Split split;
    Effects effects;
    Feed feed;
    Thumbnail map;
    int ticks, last_scene_tick;
    Scene blended, frozen;
} View;

/* Call it once for each scene. A new level, or a new match, starts it afresh. */
void view_step(View *view, const Moment *moment, const Audience *audience, Comfort comfort);

/* Forgets cameras, particles and news, as after a jump in time. */
void view_cut(View *view);

/* Leaves it zeroed. Call it before the canvas that it drew on goes. */
void view_clear(View *view);

typedef struct {
    const Models *models;
    Comfort comfort;
    float blend; /* from the previous scene, at 0, to this one */
    bool hud;
} Presentation;

/* Fills the canvas. */
void view_draw(View *view, Canvas *canvas, const Moment *moment, Presentation presentation);
