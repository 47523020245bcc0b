/* The `key=value` attributes that may end a line of an entity list. */
#pragma once

#include "formats/lines.h"
#include "game/level/placement.h"

/* How many of the line's fields come before them. */
int entity_attributes_begin(const Lines *lines);

/* Reads those from that field on, into a placement that is otherwise complete. */
bool entity_attributes_read(const Lines *lines, int first, Placement *placement);
