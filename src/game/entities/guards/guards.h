/* The kinds of guard, and bringing one into play. What they all do about players is in guard_ai.h.
 */
#pragma once

#include "game/kinds.h"

enum {
    MAX_SPAWNED_GUARDS = 24
};

/* Adds a guard that the level does not place, with its middle as near to `centre` as it fits. One
 * that `hunts` goes after the nearest player for as long as it lives. NULL if the kind is no guard,
 * there is no room, MAX_SPAWNED_GUARDS are alive, or the tick does not count. */
Entity *guard_spawn(const Step *step, EntityKind kind, int variant, Vec2 centre, bool hunts);

/* How many of those are alive. */
int guards_spawned(const Zone *zone);

/* Paces its floor, pausing and turning at walls, ledges and hazards. */
void soldier_tick(const Step *step, Entity *self);

/* Sweeps to and fro about the way it was placed. */
void turret_tick(const Step *step, Entity *self);

/* Flies back and forth near its post, and goes to look at what it hears. */
void drone_tick(const Step *step, Entity *self);

/* Circles its post in a ship, makes passes at players, and dashes at the end of each. One that is
 * hooked with its dash in hand throws the pilot off; otherwise the ship is the pilot's. One that
 * has a path keeps to it, never dashes, and fires only once it has been hurt. */
void fighter_tick(const Step *step, Entity *self);
void fighter_show(const Zone *zone, const Entity *self, Thing *thing);
const char *fighter_class_name(int variant);
bool fighter_takes_hook(const Entity *self);
void fighter_prised(const Step *step, Entity *self, Entity *pilot);

/* Paces as a soldier does, behind a shield that stops shots from the front, and is slow to turn.
 * It charges whoever it sees. The shield is down for a while after that, or after a hook's pull. */
void warden_tick(const Step *step, Entity *self);
void warden_touch(const Step *step, Entity *self, Entity *body);
int warden_resist(const Step *step, Entity *self, const Blow *blow);
void warden_show(const Zone *zone, const Entity *self, Thing *thing);
bool warden_is_braced(const Entity *self);
void warden_yanked(const Step *step, Entity *self, const Entity *pilot);

/* Stands and sweeps a long, narrow gaze. Its aim stops following just before its rail fires. */
void sniper_tick(const Step *step, Entity *self);

/* Lobs shells at anyone whom a clear arc reaches, seen or not, unless they are beside it. */
void mortar_tick(const Step *step, Entity *self);

/* Hovers until someone comes near, then chases them and bursts. Shot or dashed into, it bursts
 * among its own side. */
void wasp_tick(const Step *step, Entity *self);
void wasp_touch(const Step *step, Entity *self, Entity *body);
void wasp_struck(const Step *step, Entity *self, int seat);
