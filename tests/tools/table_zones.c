#include <limits.h>

#include "base/memory.h"
#include "bots/survey.h"
#include "tools/tables.h"

enum {
    SLOWEST_START_MS = 100,
    PACE_SECONDS = 300,
    SLOWEST_PACE = 100
};

static bool zones_row(const Venue *venue)
{
    Problem *problems = NEW_ARRAY(Problem, venue->level.placement_count);
    const int warnings = venue->warnings + survey_level(&venue->level, problems);
    free(problems);
    const double milliseconds = 1000 * venue->start_seconds;
    printf("%-20s %8d %5.0f ms", venue->name.text, warnings, milliseconds);
    return end_row(warnings == 0 && milliseconds < SLOWEST_START_MS);
}

bool table_zones(const Tournament *tournament)
{
    printf("Every zone: no warning from --check, and ready for bots in under %d ms\n",
           SLOWEST_START_MS);
    printf("%-20s %8s %8s\n", "zone", "warnings", "start");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        met &= zones_row(&tournament->venues[i]);
    }
    return met;
}

/* With new bots, so that studying the zone counts too. */
static bool pace_row(const Tournament *tournament, const Venue *venue)
{
    const Bout bout = bout_timed(SEATS, SKILL_NORMAL, PACE_SECONDS, tournament->seed);
    const double began = seconds_used();
    const BoutResult result = bout_play(&venue->level, &bout);
    const double pace = in_seconds(result.ticks) / (seconds_used() - began);
    int fewest = INT_MAX;
    printf("%-20s", venue->name.text);
    for (int seat = 0; seat < SEATS; seat++) {
        printf(" %6d", result.tallies[seat].kills);
        fewest = mini(fewest, result.tallies[seat].kills);
    }
    printf(" %6.0fx", pace);
    return end_row(fewest > 0 && pace >= SLOWEST_PACE);
}

bool table_pace(const Tournament *tournament)
{
    printf("Four normal bots for five minutes: each kills, at %d times real time or more\n",
           SLOWEST_PACE);
    printf("%-20s %s %7s\n", "zone", "seat 1 seat 2 seat 3 seat 4", "speed");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        met &= !is_arena(&tournament->venues[i]) || pace_row(tournament, &tournament->venues[i]);
    }
    return met;
}
