/* A match on the screen: a view for each player, and the HUD over them. */
#pragma once

#include "formats/best_run.h"
#include "view/effects/effects.h"
#include "view/hud/kill_feed.h"
#include "view/split.h"
#include "view/things/draw_ship.h"
#include "view/world/draw_world.h"
#include "view/world/overview.h"

/* Start it zeroed. It is large: keep it off the stack. */
typedef struct {
    Scenery scenery;
    int level_serial;
    Audience audience;
    Split split;
    Effects effects;
    KillFeed feed;
    Thumbnail map;
    int ticks, last_scene_tick;
    Scene blended, frozen;
    Lens lens; /* of the last frame drawn */
} View;

/* Call it once for each scene. A new level, or a new match, starts it afresh. */
void view_step(View *view, const Moment *moment, const Audience *audience, ViewOptions options);

/* Forgets cameras, particles and the kill feed, as after a jump in time. */
void view_cut(View *view);

/* Leaves it zeroed. Call it before the canvas that it drew on goes. */
void view_clear(View *view);

typedef struct {
    const Models *models;
    ViewOptions view_options;
    float blend; /* from the previous scene, at 0, to this one */
    bool hud;
    const BestRun *ghost; /* to race against, or NULL */
} Presentation;

/* Fills the canvas. */
void view_draw(View *view, Canvas *canvas, const Moment *moment, Presentation presentation);

/* Where a seat's gun was in the last frame drawn, in the canvas's pixels and leaving out shake.
 * False if the seat has no view or no body, or nothing has been drawn. */
bool view_find_seat(const View *view, int seat, Vec2 *pixel);
