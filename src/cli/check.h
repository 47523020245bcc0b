/* --check: the level maker's linter. */
#pragma once

#include "app/options.h"
#include "session/zone_library.h"

/* Returns the exit status, which warnings leave at 0. */
int check_zone(const Options *options, ZoneLibrary *library);
