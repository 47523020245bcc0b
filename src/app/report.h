/* What the command line prints. */
#pragma once

#include <cJSON.h>

#include "session/game.h"
#include "session/playback.h"

/* Prints a value on stdout, and deletes it. */
void report_print(cJSON *value);

/* As a string, since a JSON number cannot hold 64 bits. */
void report_add_hash(cJSON *object, Hash hash);

/* The modes that a level is listed for. Returns the array. */
cJSON *report_add_modes(cJSON *object, const Level *level);

/* How a match stands, with its hash, and the traffic on a LAN. If there has been none, the report
 * says so by having 0 ticks. */
cJSON *report_match(const Game *game);

/* How a replay's match stands at the frame that it has got to. */
cJSON *report_playback(const Playback *playback);

/* A report's seats, as a table for people on stdout. It deletes the report. */
void report_print_table(cJSON *report);

/* Flushes stdout, and gives `status`. If any write to stdout failed, it says so and gives a
 * failure. */
int report_finish(int status);

/* Each prints on stderr. The first gives the exit status for a failure, and the second clears what
 * it has printed. */
int report_failure(const Error *error);
void report_warnings(Diagnostics *diagnostics);
