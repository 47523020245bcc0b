/* The three text forms of a zone. Each reader starts on the first line of data, and adds what it
 * reads to the draft. */
#pragma once

#include "formats/lines.h"
#include "game/level/draft.h"

/* Tells the form from that first line. */
bool text_zone_read(Draft *draft, Source *source, Diagnostics *diagnostics);

bool triangle_list_read(Draft *draft, Lines *lines);
bool tile_rows_read(Draft *draft, Lines *lines);
bool entity_list_read(Draft *draft, Lines *lines);
