/* A camera that eases after a player, leads its travel, zooms out with speed, and shakes. */
#pragma once

#include "game/scene/scene.h"
#include "view/gfx/canvas.h"

/* Where a camera looks, and how much it takes in. */
typedef struct {
    Vec2 centre;
    float span; /* the square root of the area shown, which is the same at any aspect ratio */
} Framing;

/* Start it zeroed. */
typedef struct {
    Framing now, before; /* this tick and the last */
    Vec2 lead;
    float trauma; /* from 0 to 1; shake is its square */
} Camera;

/* Call once a tick. `body` is NULL while the seat is dead. `boss` is NULL unless one is awake; the
 * camera pulls back and leans toward one that is near, so that its warnings are seen. */
void camera_follow(Camera *camera, const SceneSeat *seat, const Thing *body, const Thing *boss);

void camera_jolt(Camera *camera, float trauma);

Framing framing_mix(Framing from, Framing to, float t);

/* The nearest centre that keeps a box of this size inside `limit`, or else in its middle. */
Vec2 centre_within(Vec2 centre, Vec2 size, Rect limit);

/* Moved to show little of what lies beyond `bounds`. */
Framing framing_within(Framing framing, Vec2 view_size, Rect bounds);

/* From the world to a view's pixels. */
Transform framing_transform(Framing framing, Rect view);

/* How far shake throws the camera at this moment. */
Vec2 camera_shake(const Camera *camera, float time);
