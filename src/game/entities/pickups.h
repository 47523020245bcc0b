/* Things that players collect. */
#pragma once

#include "game/kinds.h"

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
