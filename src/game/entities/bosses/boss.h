/* What the three bosses share. Each sleeps, unharmed, until every generator is destroyed and a
 * player comes into view. Then it takes its attacks in turn, each after a warning, and gains more
 * as each third of its health goes.
 *
 * Shots glance off its armour. A ditched ship or a falling rock opens that for a moment, and each
 * has a weakness of its own that does too. So that no zone or variant can make one unbeatable, it
 * also opens by itself after a long run of attacks.
 *
 * Its Thing is ACTIVE once awake, SHIELDED while shots do nothing, PROTECTED while nothing does,
 * ALERT as it warns and attacks, DASHING as it attacks, and DUCKING while winded. `progress` is the
 * share that is left of its time open. Entity.boss is the state of any of them. */
#pragma once

#include "game/entities/entities.h"
#include "game/physics/solids.h"

void boss_tick(const Step *step, Entity *self);
void boss_touch(const Step *step, Entity *self, Entity *body);
void boss_show(const Zone *zone, const Entity *self, Thing *thing);

/* What is left of a blow, which is less the more players there are. A heavy one opens it. */
int boss_resist(const Step *step, Entity *self, const Blow *blow);

/* Whether shots do nothing just now. */
bool boss_is_shielded(const Entity *self);

/* Whether its weakness would work just now. */
bool boss_can_be_opened(const Entity *self);

bool boss_is_awake(const Entity *self);

/* Everything but the thing's id. */
SceneBoss boss_capture(const Entity *self, const Solids *solids, const Tuning *tuning);

/* The crab is winded after a charge or a leap, and a pilot who hooks it then can prise it open. */
bool crab_takes_hook(const Entity *self);
void crab_prised(const Step *step, Entity *self, Entity *pilot);

/* The worm swims through rock, and chokes on whatever of these it lunges into. */
bool worm_chokes_on(const Entity *entity);

/* Its body, which nothing touches. Each ring follows the one in front, and bursts soon after it. */
void worm_start(const Step *step, Entity *self);
void worm_ring_tick(const Step *step, Entity *self);
void worm_ring_show(const Zone *zone, const Entity *self, Thing *thing);
