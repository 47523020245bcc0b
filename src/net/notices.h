/* News for the people at this machine. Start it zeroed. */
#pragma once

#include "base/error.h"
#include "net/lobby.h"

enum {
    MAX_NOTICES = 16
};

typedef struct {
    Error items[MAX_NOTICES];
    int first, count;
} Notices;

/* Takes a format and its arguments. When there is no room, the oldest makes way. */
#define NOTIFY(notices, ...) error_set(notices_add(notices), (Origin){0}, __VA_ARGS__)

Error *notices_add(Notices *notices);
bool notices_take(Notices *notices, Error *notice);

/* Says who came and went between two lobbies, other than at `own_machine`. */
void notices_compare(Notices *notices, const Lobby *before, const Lobby *after, int own_machine);
