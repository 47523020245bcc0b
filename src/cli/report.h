/* What the command line prints. */
#pragma once

#include <cJSON.h>

#include "play/game.h"

/* Prints a value on stdout, and deletes it. */
void report_print(cJSON *value);

/* As a string, since a JSON number cannot hold 64 bits. */
void report_add_hash(cJSON *object, Hash hash);

/* The modes that a zone is listed for. Returns the array. */
cJSON *report_add_modes(cJSON *object, const Level *level);

/* How a match stands. With no scene there has been none, and the report says so by having 0 ticks.
 */
cJSON *report_standings(const Level *level, const Scene *scene, const Roster *roster);

/* The same with the hash, and the traffic on a LAN. */
cJSON *report_match(const Game *game);

/* A report's seats, as a table for people on stdout. It deletes the report. */
void report_print_table(cJSON *report);

/* Each prints on stderr. The first gives the exit status for a failure, and the second clears what
 * it has printed. */
int report_failure(const Error *error);
void report_warnings(Diagnostics *diagnostics);
