/* What a ship drags on its line: the core, an empty ship, a boulder, a barrel or a friend. */
#pragma once

#include "game/player.h"

void tow_begin(const Step *step, const Entity *ship, const Entity *load);

/* Pulls ship and load toward each other, each by the other's weight. The line parts if it is
 * snagged for long, and a friend gets off it with a dash. */
void tow_step(const Step *step, Entity *ship);

/* Throws the line, or lets go of its load. An empty ship let go at speed becomes a missile. */
void tow_toggle(const Step *step, const Entity *ship);

/* What is on the seat's line, or NULL. */
Entity *tow_load(const Zone *zone, int seat);
