/* --list-zones */
#pragma once

#include "cli/options.h"
#include "play/shelf.h"

/* A broken zone gets a message, and hides no others. Returns the exit status. */
int list_zones(const Options *options, Shelf *shelf);
