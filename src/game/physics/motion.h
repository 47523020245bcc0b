/* Moving bodies through solids. Every move is swept, so a body that starts outside them stays so.
 */
#pragma once

#include "game/physics/solids.h"

/* How far a walker climbs for each unit across: a slope of about 50 degrees. */
#define STEEPEST_WALK 1.2f

/* Something placed a little way into a wall is moved up to this far to where it fits. */
#define NUDGE_REACH 48.0f

/* Whether a surface with this normal can be stood on. */
bool is_floor(Vec2 normal);

/* Moves a box by its velocity, one axis at a time: up and down slopes, round the corners of
 * ceilings, and down any slope too steep to stand on. Sets `grounded` and `floor`, and takes away
 * whatever speed was blocked. */
void body_walk(Body *body, const Solids *solids);

/* Moves a circle by its velocity. `bounciness` is the share of the speed into a surface that comes
 * back out of it. Returns the hardest impact, as its normal times its speed. */
Vec2 body_fly(Body *body, const Solids *solids, float bounciness);

/* Shifts a body as far as it will go along each axis in turn, leaving its velocity alone. */
void body_shove(Body *body, bool round, const Solids *solids, Vec2 move);

bool body_is_stuck(const Body *body, bool round, const Solids *solids);

/* Moves a body to the nearest place, within `reach`, where it fits; false if there is none. */
bool body_find_room(Body *body, bool round, const Solids *solids, float reach);

/* Moves a body to a teleporter's far end. False, changing nothing, if it does not fit there or
 * would be sent straight on by another. */
bool body_teleport(Body *body, bool round, const Solids *solids, const Placement *teleporter);
