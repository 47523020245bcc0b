/* How guards get about. None of them plans a route. */
#pragma once

#include "game/entities/entities.h"

#define PATROL_SPEED 1.6f
#define SEARCH_SPEED 2.6f
#define SWIVEL_RATE 0.04f

/* One tick of a walker that wants to go sideways at this speed, and falls. */
void guard_walk(const Step *step, Entity *self, float pace);

/* Whether a soldier or a warden that went a body's width this way would still have safe ground
 * under it. */
bool guard_has_footing(const Step *step, Entity *self, float direction);

/* Faces a soldier or a warden the way it means to go, and returns its velocity that way. */
float guard_pace(const Step *step, Entity *self);

/* The direction nearest to the straight way in which a flier has some room, and no lava. */
Vec2 guard_way_to(const Step *step, const Entity *self, Vec2 goal);

/* One tick of a flier that eases toward this velocity. */
void guard_hover(const Step *step, Entity *self, Vec2 wanted);
