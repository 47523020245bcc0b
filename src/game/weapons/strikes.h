/* What any shot does on meeting something: whom it can hurt, deflection, direct hits and blasts. */
#pragma once

#include "game/physics/solids.h"
#include "game/player.h"
#include "game/weapons/bullets.h"

/* Whether a shot of this seat's, or with NO_SEAT a guard's, stops at the entity. Solid ones are met
 * as walls instead. */
bool strike_can_meet(const Zone *zone, int seat, const Entity *entity);

/* The same, leaving out empty ships: what is worth homing on, and counts toward accuracy. */
bool strike_is_foe(const Zone *zone, int seat, const Entity *entity);

/* The same, leaving out whoever is cloaked: what can be aimed at. */
bool strike_can_see(const Zone *zone, int seat, const Entity *entity);

/* The nearest such foe with nothing in the way, or NULL. `cone` is the cosine of how far to each
 * side of the unit vector `ahead` it looks. */
Entity *strike_seek(const Step *step, int seat, Circle reach, Vec2 ahead, float cone);

/* As the sweeps in base/sweep.h. A shot's width never reaches through a wall. */
bool strike_sweep(const Step *step, Circle shot, Vec2 move, const Entity *entity, Contact *first);

/* Whether the entity's nearest part is within `reach` of the point, with nothing between. */
bool strike_reaches(const Step *step, Vec2 point, float reach, const Entity *entity);

/* The solid that a ray met, if shots can hurt it; otherwise NULL. */
Entity *strike_breakable_at(const Step *step, Hit wall);

/* If the victim is dashing, the bullet goes back the way it came and is now the victim's. */
bool strike_deflect(const Step *step, Bullet *bullet, const Entity *victim);

/* Sends it off afresh at this velocity, as the seat's. */
void strike_send_back(const Step *step, Bullet *bullet, int seat, Vec2 velocity);

/* Returns whether it hurt a foe. */
bool strike_directly(const Step *step, const Bullet *bullet, Entity *victim);

/* The same, and a foe counts toward its owner's accuracy. */
bool strike_and_count(const Step *step, const Bullet *bullet, Entity *victim);

/* Breaks the soft rock where the bullet is. */
void strike_rock(const Step *step, const Bullet *bullet);

/* The bullet's blast. It weakens to half at its rim, and throws its owner without hurting it. */
void strike_around(const Step *step, const Bullet *bullet);

/* Toward its owner's accuracy. Call it once for a shot, however many it hurt. */
void strike_count_hit(const Step *step, const Bullet *bullet);

/* Adds an event about a bullet, at its position and with its seat and weapon. */
void strike_announce(const Step *step, EventKind kind, const Bullet *bullet, Vec2 direction,
                     float amount);
