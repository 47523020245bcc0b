/* Going somewhere for the sake of moving. A pilot must be at a foothold. */
#pragma once

#include "bots/mind.h"

/* To a place about this many ticks away, from which there is a way back. */
void roam(const Bot *bot, int ticks);

/* The same, but away from a threat and if possible out of its sight. */
void retreat_from(const Bot *bot, Vec2 threat, int ticks);

/* For a pilot: to the nearest floor that lava never reaches. */
void flee_lava(const Bot *bot);
