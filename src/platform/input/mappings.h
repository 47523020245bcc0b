/* The player's gamecontrollerdb.txt. */
#pragma once

#include "base/error.h"

/* Teaches SDL the layouts in the file, and warns of each line that is not used. Lines for other
 * systems pass in silence if any is for this one. It is fine for there to be no such file. */
void mappings_load(const char *path, Diagnostics *diagnostics);
