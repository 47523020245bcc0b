/* --headless: a game with no window or sound. */
#pragma once

#include "app/options.h"
#include "session/zone_library.h"

/* Plays one match, or as a host with no players one after another, until Ctrl-C. Returns the exit
 * status. */
int run_headless(const Options *options, ZoneLibrary *library);
