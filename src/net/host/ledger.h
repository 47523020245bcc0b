/* The wins behind the evening's table. They go with a name, so that they outlast a change of seat,
 * a dropped connection, and a turn on the sofa while someone else has the pad. */
#pragma once

#include "game/zone.h"
#include "net/lobby.h"

enum {
    LEDGER_NAMES = 32
};

typedef struct {
    char name[PLAYER_NAME_SIZE];
    int namesake; /* how many earlier seats have the same name */
    int wins;
} LedgerLine;

/* Start it zeroed. When it is full, the name with the fewest wins makes way. */
typedef struct {
    LedgerLine lines[LEDGER_NAMES];
    int matches;
} Ledger;

/* Enters a match that has just ended, if it had rivals and is not a cup that goes on. */
void ledger_enter(Ledger *ledger, const Lobby *lobby, const Zone *zone);

/* The table for those who are seated now. */
Evening ledger_evening(const Ledger *ledger, const Lobby *lobby);
