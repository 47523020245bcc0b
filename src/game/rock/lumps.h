/* Making and breaking lumps. Like other rock, they change only in a tick that counts. */
#pragma once

#include "base/geometry.h"
#include "game/weapons/bullets.h"

/* Sets one where the bullet is. False if it would cover a body, or anything placed that must stay
 * within reach. In a full pool the most worn makes way. */
bool lump_set(const Step *step, const Bullet *bullet);

/* Wears away those that the crater touches, the more for a larger one. */
void lumps_chip(const Step *step, Circle crater);

void lumps_step(const Step *step);
