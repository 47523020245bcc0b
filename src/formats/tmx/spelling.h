/* Telling a slip in one of the game's names from a name that belongs to another game. */
#pragma once

#include <stdbool.h>

/* Both heed only letters, in either case. */

/* The same first letter, and at most one letter added, lost, changed or swapped with the next. */
bool is_misspelling(const char *given, const char *known);

/* Also true if `given` holds `known`, or both start with the same five letters. */
bool is_reminiscent(const char *given, const char *known);
