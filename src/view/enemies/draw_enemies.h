/* Guards and bosses, and how each tells what it is about to do. */
#pragma once

#include "view/things/props.h"

#define ARMOUR RGB(0x6f77a0)

/* draw_guards.c: soldiers, turrets and drones, and what any guard can see. */
DrawThing draw_soldier, draw_turret, draw_drone;
void draw_cones(const Props *props);

/* Over a guard's head: that it has seen or heard someone, and its health once it is hurt. */
DrawThing draw_mood;

/* It flares as the guard's warning runs. */
void draw_eye(const Props *props, const Thing *guard, Vec2 at, float radius);

/* draw_elites.c */
DrawThing draw_fighter, draw_warden, draw_sniper, draw_mortar, draw_wasp;

/* Dotted lines along the way that shells would go. */
void draw_mortar_arcs(const Props *props);
void draw_shell_arc(const Props *props, Vec2 from, float angle, float strength);

/* A file for each boss. */
DrawThing draw_iron_crown, draw_crab, draw_worm, draw_worm_ring;

/* draw_tells.c: the warning that a boss gives of each attack, and what would hurt it. */
void draw_boss_warning(const Props *props);

/* From 0 to 1, as the boss's warning runs. */
float boss_warning(const Props *props, const Thing *boss);

/* What there is to shoot while a boss's armour is open, ringed by the time that is left. */
void draw_boss_heart(const Props *props, const Thing *boss, Vec2 at, float radius);
