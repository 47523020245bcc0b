/* What water, lava, wind and gravity do at a point. Pilots, ships, guards, shots and the bots'
 * rehearsals all ask here. */
#pragma once

#include "game/physics/solids.h"

typedef struct {
    bool in_water, in_lava;
    Vec2 wind;        /* in strengths */
    bool has_gravity; /* a GRAVITY area's takes the place of the usual */
    Vec2 gravity;     /* in usual gravities */
} Forces;

Forces forces_at(const Solids *solids, Vec2 point);

/* The velocity a tick later of something that flies or is thrown. `fall` is what the usual gravity
 * adds to its speed, which for a ship is 0. */
Vec2 forces_on_flier(const Forces *forces, Vec2 velocity, float fall);

/* The same for a pilot or a soldier in the air, as what is added to its speed downward. */
float forces_fall(const Forces *forces, float gravity);

/* The speed at which a pilot or a soldier is carried sideways. */
float forces_drift(const Forces *forces);

/* Whether the box touches anywhere that a liquid of this kind ever reaches, unless a link
 * brings it there. */
bool liquid_ever_reaches(const Level *level, EntityKind liquid, Rect box);

/* Whether the level's lava ever reaches the box, or the elements' does now or soon will. */
bool lava_threatens(const Solids *solids, Rect box);
