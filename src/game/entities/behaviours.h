/* What the rows of ENTITY_KINDS call, for the kinds that nothing else needs to know about. */
#pragma once

#include "base/rect.h"
#include "game/kinds.h"

/* Moving platforms. One follows its path while it is on, carrying riders and pushing whoever is in
 * its way. Rather than push anyone into a wall it turns back, or on a closed path waits. One that
 * goes `once` stays at the far end, and comes back only for someone who was left behind. */

void platform_tick(const Step *step, Entity *self);

/* Fixtures that act on whoever steps on them. */

void spring_tick(const Step *step, Entity *self);
void spring_touch(const Step *step, Entity *self, Entity *body);
void spikes_touch(const Step *step, Entity *self, Entity *body);

void spring_show(const Zone *zone, const Entity *self, Thing *thing);

/* Things that players collect. */

/* Heals a hurt ship or pilot; a whole one leaves it for later. */
void health_touch(const Step *step, Entity *self, Entity *body);

/* A WEAPON's variants: RANDOM in the pulse gun's place, then the weapons by name. */
const char *weapon_variant_name(int variant);

/* One that was placed as RANDOM shows another weapon every few seconds. */
void weapon_tick(const Step *step, Entity *self);

/* Replaces the weapon held. Someone who has that one, fully loaded, leaves it for later. */
void weapon_touch(const Step *step, Entity *self, Entity *body);

void shield_touch(const Step *step, Entity *self, Entity *body);
void speed_touch(const Step *step, Entity *self, Entity *body);

/* A heist's bases are dealt to sides in turn, from one that the seed picks, so sides share when
 * there are too few. A ship must stay in its own for a moment to unload a core, which gives the
 * chase a last chance; what it has done drains away while it is out. */
void base_start(const Step *step, Entity *self);
void base_tick(const Step *step, Entity *self);
void base_touch(const Step *step, Entity *self, Entity *body);
void base_show(const Zone *zone, const Entity *self, Thing *thing);

/* A raid's exit opens once its targets are gone. One player reaching it takes everyone out. */
void exit_tick(const Step *step, Entity *self);
void exit_touch(const Step *step, Entity *self, Entity *body);
void exit_show(const Zone *zone, const Entity *self, Thing *thing);

/* The dead come back at the checkpoint that was reached last. */
void checkpoint_tick(const Step *step, Entity *self);
void checkpoint_show(const Zone *zone, const Entity *self, Thing *thing);

/* Liquids follow their tide, or their links. Water splashes; lava burns whatever moves, and kills.
 */
void liquid_start(const Step *step, Entity *self);
void water_tick(const Step *step, Entity *self);
void lava_tick(const Step *step, Entity *self);
void lava_burn(const Step *step, Rect box); /* whatever is in it */

/* Lowers any lava that links have raised, so that someone who comes back here has a start on it. */
void lava_fall_back(const Step *step, Vec2 place);

/* It shakes loose when it is shot, when someone passes below or when the rock above it goes, and
 * then falls and crushes. */
void stalactite_tick(const Step *step, Entity *self);
void stalactite_struck(const Step *step, Entity *self, int seat);
void stalactite_show(const Zone *zone, const Entity *self, Thing *thing);

/* It rolls, is pushed, shot and towed about, and crushes at speed. */
void boulder_tick(const Step *step, Entity *self);
void boulder_touch(const Step *step, Entity *self, Entity *body);
void boulder_struck(const Step *step, Entity *self, int seat);

void barrel_tick(const Step *step, Entity *self);
void barrel_wreck(const Step *step, Entity *self, int seat);

/* It sends a ship or pilot one way, at the speed that it came in with, if it fits at the far end.
 */
void teleport_touch(const Step *step, Entity *self, Entity *body);
