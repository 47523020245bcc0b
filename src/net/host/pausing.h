/* Who may stop the match for everyone, and for how long. */
#pragma once

#include "net/lobby.h"

/* Start it zeroed, and zero it again for each match. */
typedef struct {
    int machine; /* that asked for the pause there is */
    int used_ticks[MAX_SEATS];
} Pausing;

/* Does nothing out of play, for a client with no seat, or to pause for one with no time left. */
void pausing_ask(Pausing *pausing, Lobby *lobby, int machine, bool paused);

/* Ends a guest's pause when its time is used up or its owner has left the seat. */
void pausing_tick(Pausing *pausing, Lobby *lobby);
