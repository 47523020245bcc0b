/* From a path to a Level. */
#pragma once

#include "formats/reading.h"
#include "game/level/level.h"

/* Reads a file, or a folder whose files are combined. A zone that gives itself no name takes its
 * file's. On failure the level needs no freeing, and the reading has the error. */
bool zone_file_load(Level *level, const char *path, Reading *reading);

/* In any letter case. It builds no level, so it is quick enough to ask of every zone. */
bool zone_file_has_title(const char *path, const char *title);

/* Adds one file, of whichever form it turns out to be, to a draft. */
bool zone_file_parse(Draft *draft, Source *source, Reading *reading);
