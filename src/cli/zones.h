/* The zones that the game lists, and finding the one that the command line means. */
#pragma once

#include "cli/options.h"
#include "formats/catalogue.h"

/* The game's own, then the player's. A folder that cannot be listed gets a warning on stderr. */
Catalogue zones_catalogue(const Options *options);

/* The index of a listed zone, or of a path, which is then added to the list. NULL means the first
 * one. -1 on failure. */
int zones_resolve(Catalogue *catalogue, const char *wanted, Error *error);

/* --list-zones. Returns the exit status. */
int zones_list(const Options *options);
