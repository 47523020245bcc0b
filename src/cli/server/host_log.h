/* A dedicated host's log: lines on stderr, each with the local time. */
#pragma once

#include "session/game.h"

/* Whatever the arguments hold, it is one line with no control characters. */
void host_log(const char *format, ...) __attribute__((format(printf, 1, 2)));

void host_log_addresses(const Game *game);

/* How much has been logged. Start it zeroed. */
typedef struct {
    int64_t chat_lines;
    int started_round, finished_round;
} HostLog;

/* Call it after each game_tick(). It logs and clears the game's news, and logs the chat and each
 * match's start and end. True in the one tick in which a match is first seen to be over. */
bool host_log_tick(HostLog *log, Game *game);
