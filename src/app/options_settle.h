/* What the options mean together, once each has been read. */
#pragma once

#include "app/options.h"

/* Fills in the defaults that depend on other options, and refuses any that contradict each other.
 */
bool options_settle(Options *options, Error *error);
