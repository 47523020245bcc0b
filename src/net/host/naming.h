/* Names that tell everyone in a game apart. */
#pragma once

#include "net/lobby.h"

/* Writes `wanted` to `name`, which is a seat's or a watcher's in the lobby, with a number after it
 * if someone else has that name in any letter case. */
void name_uniquely(const Lobby *lobby, char name[PLAYER_NAME_SIZE], const char *wanted);
