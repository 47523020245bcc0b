/* The tournament's tables. Each prints itself and says whether every row met its target. */
#pragma once

#include <stdio.h>
#include <time.h>

#include "base/path.h"
#include "game/modes/modes.h"
#include "support/bout.h"

typedef struct {
    Path name;
    Level level;
    Bots *bots;
    double start_seconds; /* to load it and make its bots */
    int warnings;         /* from reading it */
    Variant variant;      /* that every match on it is played under, or VARIANT_COUNT */
} Venue;

typedef struct {
    Venue *venues;
    int venue_count;
    int matches; /* for each row; 0 leaves it to the table */
    uint64_t seed;
    Variant variant; /* or VARIANT_COUNT */
} Tournament;

bool table_zones(const Tournament *tournament);
bool table_pace(const Tournament *tournament);
bool table_kills(const Tournament *tournament);
bool table_random(const Tournament *tournament);
bool table_arenas(const Tournament *tournament);
bool table_beginner(const Tournament *tournament);
bool table_duels(const Tournament *tournament);
bool table_seats(const Tournament *tournament);
bool table_weapons(const Tournament *tournament);
bool table_tools(const Tournament *tournament);
bool table_stealing(const Tournament *tournament);
bool table_aboard(const Tournament *tournament);
bool table_classes(const Tournament *tournament);
bool table_heist(const Tournament *tournament);
bool table_race(const Tournament *tournament);
bool table_ball(const Tournament *tournament);
bool table_survival(const Tournament *tournament);
bool table_raid(const Tournament *tournament);
bool table_companions(const Tournament *tournament);
bool table_missions(const Tournament *tournament);
bool table_missions_easy(const Tournament *tournament);
bool table_missions_hard(const Tournament *tournament);

enum {
    SEATS = 4,
    FEWEST_KILLS = 8,
    MATCH_SECONDS = 180,
    SHORT_MATCH_SCORE = 5
};

static inline int matches_or(const Tournament *tournament, int usual)
{
    return tournament->matches > 0 ? tournament->matches : usual;
}

/* As opposed to a mission or a course. */
static inline bool is_arena(const Venue *venue)
{
    return !MODES[level_usual_mode(&venue->level)].owns_levels;
}

static inline BoutResult play(const Venue *venue, Bout bout)
{
    if (venue->variant != VARIANT_COUNT) {
        bout.rules.variants[venue->variant] = EVERY_SEAT;
    }
    return bout_play_with(venue->bots, &venue->level, &bout);
}

static inline double in_seconds(int ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

/* Processor time, so that other programs do not count. */
static inline double seconds_used(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static inline bool end_row(bool met)
{
    puts(met ? "" : "  MISSED");
    fflush(stdout);
    return met;
}
