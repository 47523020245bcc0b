/* The tournament's tables. Each prints itself and says whether every row met its target. */
#pragma once

#include "base/path.h"
#include "support/bout.h"

typedef struct {
    Path name;
    Level level;
    Bots *bots;
} Venue;

typedef struct {
    Venue *venues;
    int venue_count;
    int matches; /* for each row; 0 leaves it to the table */
    uint64_t seed;
} Tournament;

bool table_kills(const Tournament *tournament);
bool table_duels(const Tournament *tournament);
bool table_seats(const Tournament *tournament);
