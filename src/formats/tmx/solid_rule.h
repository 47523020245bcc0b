/* Which parts of a map are walls. Every game marks them in its own way. */
#pragma once

#include "formats/tmx/map.h"

/* Marks the map by the first rule that finds anything, and puts that rule in words. Fails, listing
 * the layers, if none does. */
bool solid_rule_apply(Map *map, char words[SOLID_RULE_SIZE]);
