/* The wins behind the evening's table. They go with a name, so that they outlast a change of seat,
 * a dropped connection, and a turn on the sofa while someone else has the pad. */
#pragma once

#include "game/zone.h"
#include "net/lobby.h"

enum {
    LEDGER_NAMES = 32,
    LEDGER_MEMORY_TICKS = SECONDS(5 * 60),
};

typedef struct {
    char name[PLAYER_NAME_SIZE];
    int wins;
} LedgerLine;

/* Start it zeroed. When it is full, the name with the fewest wins makes way. */
typedef struct {
    LedgerLine lines[LEDGER_NAMES];
    int matches;
    int deserted_ticks;
} Ledger;

/* Enters a match that has just ended, if it had rivals and is not a cup that goes on. A new
 * table begins after MOST_EVENING_MATCHES. */
void ledger_enter(Ledger *ledger, const Lobby *lobby, const Zone *zone);

/* Once a tick on a LAN. The evening is over when nobody has been there for LEDGER_MEMORY_TICKS, so
 * that a server's next visitors do not find days of its bots' wins. */
void ledger_tick(Ledger *ledger, const Lobby *lobby);

/* The table for those who are seated now. */
Evening ledger_evening(const Ledger *ledger, const Lobby *lobby);
