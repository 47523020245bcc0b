/* The places that a pilot can get into but not out of. */
#pragma once

#include "nav/footpaths.h"

/* Sets a flag for each foothold: whether neither a spawn nor a pad can be reached from it. Explores
 * whatever is still unexplored. */
void pitfalls_find(Footpaths *paths, bool *pitfalls);
