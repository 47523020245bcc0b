/* The training course's sparring partner. */
#pragma once

#include "game/zone.h"

/* Flies slowly to and fro about where the seat comes in. It never fires, dashes or ejects. */
Input sparring_input(const Zone *zone, const Level *level, const Entity *ship);
