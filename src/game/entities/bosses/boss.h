/* The boss. It sleeps, unharmed, until every generator is destroyed and a player comes into view.
 * Then it takes its attacks in turn, each after a warning, and gains more as each third of its
 * health goes. */
#pragma once

#include "game/entities/entities.h"
#include "game/physics/solids.h"

void boss_tick(const Step *step, Entity *self);
void boss_touch(const Step *step, Entity *self, Entity *body);
void boss_show(const Zone *zone, const Entity *self, Thing *thing);

/* What is left of a blow: nothing while it is shielded, and less the more players there are. */
int boss_resist(const Step *step, const Entity *self, const Blow *blow);

/* While it sleeps, and for a moment on waking and between stages. */
bool boss_is_shielded(const Entity *self);

bool boss_is_awake(const Entity *self);

/* Everything but the thing's id. */
SceneBoss boss_capture(const Entity *self, const Solids *solids, const Tuning *tuning);
