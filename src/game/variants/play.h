/* Where the rest of the simulation lets variants have their say. */
#pragma once

#include "game/damage.h"

/* Runs each row's `tick` and `tick_body`, once everything has moved. */
void variants_step(const Step *step);

/* Runs each row's `enter`. */
void variants_enter(const Step *step, int seat);

/* Takes back what was granted to the seat alone, for whoever has it next. */
void variants_revoke(Zone *zone, int seat);

/* Whether the seat may fire the weapon that it holds. */
bool variants_allow_fire(const Zone *zone, int seat);

/* What a blow to a player's body comes to, before any shield. */
Blow variants_soften(const Step *step, const Entity *victim, Blow blow);

/* A blow that got past any shield is about to land. Returns it as it lands. */
Blow variants_wound(const Step *step, const Entity *victim, Blow blow);

/* A flown ship has struck rock at this speed. It may be gone afterwards. */
void variants_crash(const Step *step, Entity *ship, float speed);

/* The seat that wears the crown of `bounty`, or NO_SEAT. */
int variants_crowned(const Zone *zone);

/* Whether `same-weapon` and `gun-game` may hand it out: it must be able to kill. */
bool weapon_is_issued(Weapon weapon);

/* About the spawns' mean height above the level's bottom, so that there is somewhere to go. */
float rising_lava_peak(const Level *level);

void variants_capture(const Zone *zone, Scene *scene);
