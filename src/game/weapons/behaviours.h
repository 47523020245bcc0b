/* What the rows of WEAPONS call. Each weapon's is in a file of its own, in arsenal/. */
#pragma once

#include "game/weapons/weapons.h"

/* The rail: a beam that crosses its whole length at once. */

/* It pierces every body and sets off rockets and mines, up to the first wall. The first dash that
 * it meets sends it back. */
void rail_fire(const Step *step, const Firing *firing);

/* Homing rockets. */

/* Turns toward the nearest foe that is ahead of it and in the open. */
void rocket_tick(const Step *step, Bullet *rocket);

/* The foe that a rocket here would turn toward, or NULL. */
const Entity *rocket_seek(const Step *step, const Bullet *rocket);

/* Mines: thrown a short way, they hang where they stop. */

/* Slows to a stop, and from then on goes off when a foe comes near. */
void mine_tick(const Step *step, Bullet *mine);

/* The vortex: an orb that opens into a well, and then bursts. */

/* While open it drags foes toward its heart, a little slower than a pilot runs, and swallows their
 * shots. A dash breaks its hold. */
void vortex_tick(const Step *step, Bullet *vortex);

/* Foam: a glob that swells where it stops, and sets into a lump of rock. */

/* While it swells it pushes everyone out of its way. */
void foam_tick(const Step *step, Bullet *foam);
void foam_strike(const Step *step, Bullet *foam, Entity *victim);
void foam_land(const Step *step, Bullet *foam, Vec2 normal);

/* Sets, or else crushes the foes who had nowhere to go. */
void foam_burst(const Step *step, const Bullet *foam);

/* The drill. */

/* Goes through any wall, leaving a tunnel where that is soft, and grinds through bodies. */
void drill_move(const Step *step, Bullet *drill);

/* The EMP. */

/* Through walls, it stalls every foe and ditched ship, takes their shields and cloaks, and leaves
 * their rockets, mines and sentries dead. */
void emp_burst(const Step *step, const Bullet *pulse);

/* The blade: a swing that goes with its owner. */

/* Cuts whoever is in front once, sends shots back along the aim, and cuts rivals' lines. */
void blade_move(const Step *step, Bullet *blade);

/* The guided missile. */

/* Turns to go the way that its owner aims. */
void guided_tick(const Step *step, Bullet *missile);

/* The sentry: thrown a short way, it hangs where it stops. */

/* Fires the pulse gun at the nearest foe in sight. */
void sentry_tick(const Step *step, Bullet *sentry);

/* The cloak. */

/* Hides its holder; or, if that is done, fires one heavy shot that shows them again. */
void cloak_fire(const Step *step, const Firing *firing);

/* The swap gun. */

/* Its owner and the victim change places, and the victim's shots in the air change sides. */
void swap_strike(const Step *step, Bullet *bolt, Entity *victim);

/* The flamethrower. */

/* On a surface, a flame creeps along it and lights the foes who touch it. Water puts it out. */
void flame_tick(const Step *step, Bullet *flame);
void flame_strike(const Step *step, Bullet *flame, Entity *victim);
void flame_land(const Step *step, Bullet *flame, Vec2 normal);

/* Frost. */

/* Where it enters water or lava, it leaves a floe to stand on. */
void frost_tick(const Step *step, Bullet *shard);
void frost_strike(const Step *step, Bullet *shard, Entity *victim);

/* Lightning. */

/* Strikes the nearest thing ahead and leaps on, harder each time: to whatever is near, down a line,
 * or across water. */
void lightning_fire(const Step *step, const Firing *firing);

/* The limpet: a bomb that sticks. */

/* Rides on its host, who is rid of it by touching a foe. */
void limpet_tick(const Step *step, Bullet *limpet);
void limpet_strike(const Step *step, Bullet *limpet, Entity *victim);
void limpet_land(const Step *step, Bullet *limpet, Vec2 normal);
