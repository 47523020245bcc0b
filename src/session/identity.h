/* What a LAN host knows this machine by. */
#pragma once

#include "net/lobby.h"

/* The owner's token is kept in lan.json, and made if it is not there. With no folder, or a file
 * that cannot be read or written, it lasts only for this run. */
Identity identity_load(const char *settings_folder);
