/* Who sits where. The simulation never reads it; it goes with Scenes to whatever shows names. */
#pragma once

#include <stdbool.h>

#include "game/units.h"

enum {
    PLAYER_NAME_SIZE = 32
};

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* printable UTF-8 */
    bool is_bot;
    /* The line to a guest's machine, as in a lobby's Seat. Replays do not keep these. */
    bool is_guest, tcp_only;
    int ping_ms, loss_percent;
} RosterSeat;

typedef struct {
    RosterSeat seats[MAX_SEATS];
} Roster;
