/* What the command line prints. */
#pragma once

#include <cJSON.h>

#include "base/error.h"
#include "base/hash.h"

/* Prints a value on stdout, and deletes it. */
void report_print(cJSON *value);

/* As a string, since a JSON number cannot hold 64 bits. */
void report_add_hash(cJSON *object, Hash hash);

/* The modes that a zone can be played in. */
void report_add_modes(cJSON *object);

/* Each prints on stderr. The first gives the exit status for a failure. */
int report_failure(const Error *error);
void report_warnings(const Diagnostics *diagnostics);
