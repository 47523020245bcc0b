/* What all guards share: seeing, hearing, the warning, and the burst. */
#pragma once

#include "game/entities/entities.h"
#include "game/entities/guards/drills.h"
#include "game/physics/solids.h"

/* Where it looks from, and the middle of its cone. One that paces looks level, wherever its gun
 * points. */
Vec2 watch_eye(const Entity *guard);
float watch_gaze(const Entity *guard);

/* Looks for players, then warns and fires. While the state is WATCH_PATROL or WATCH_SEARCH, moving
 * and turning are left to the caller. */
void watch_step(const Step *step, Entity *guard);

static inline bool watch_is_engaged(const Watch *watch)
{
    return watch->state == WATCH_WARN || watch->state == WATCH_FIRE;
}

/* Its last shot has gone, or it has none to fire. */
static inline bool watch_is_spent(const Watch *watch)
{
    return watch->state == WATCH_FIRE && watch->shots_left == 0;
}

/* Sets a guard searching toward a place, unless it already has a target. */
void watch_suspect(Entity *guard, Vec2 place);

/* Does that for every guard within earshot of a shot. */
void guards_hear(const Step *step, Vec2 place);

/* Where it was placed or spawned, and whether it is to look left from there. */
Vec2 guard_post(const Step *step, const Entity *guard);
bool guard_post_faces_left(const Step *step, const Entity *guard);

/* The nearest ship or pilot that is a player's, or NULL. */
const Entity *nearest_player(const Zone *zone, Vec2 place);

void guard_show(const Zone *zone, const Entity *self, Thing *thing);
