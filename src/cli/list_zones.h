/* --list-zones */
#pragma once

#include "app/options.h"
#include "session/zone_library.h"

/* A broken zone gets a message, and hides no others. Returns the exit status. */
int list_zones(const Options *options, ZoneLibrary *library);
