/* What sets each class of ship apart beyond its model, as rows of one table. */
#pragma once

#include "game/scene/scene.h"
#include "view/gfx/shapes.h"

#define HULL_SCALE 1.12f /* the world's units in one of a model's */

/* A ship as it is being drawn. */
typedef struct {
    Canvas *canvas;
    const Thing *ship;
    Pose pose;     /* from the model's units to the world's */
    Colour colour; /* its pilot's */
    float time;
} Hull;

/* Points are in the model's units, on the side where y is positive. */
typedef struct {
    Vec2 nozzle; /* off the middle line, there is a pair */
    float flame_length, flame_width;
    Vec2 wingtip;
    float flutter;                       /* the share of its span that a wingbeat takes */
    void (*draw_gear)(const Hull *hull); /* moving parts over the model; may be NULL */
    void (*draw_dash)(const Hull *hull); /* under the model */
} HullLook;

const HullLook *hull_look(const Thing *ship);

/* The colour of the ship's first owner, or plain metal if it has had none. */
Colour hull_paint(const Rules *rules, const Thing *ship);
