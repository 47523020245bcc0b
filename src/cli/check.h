/* --check: the level maker's linter. */
#pragma once

#include "cli/options.h"
#include "play/shelf.h"

/* Returns the exit status, which warnings leave at 0. */
int check_zone(const Options *options, Shelf *shelf);
