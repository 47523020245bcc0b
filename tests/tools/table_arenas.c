/* The arenas that the game makes from a seed. */
#include <limits.h>
#include <math.h>

#include "base/memory.h"
#include "bots/survey.h"
#include "formats/random/arena.h"
#include "tools/tables.h"

enum {
    ARENAS = 100,
    SLOWEST_MAKING_MS = 200
};

typedef struct {
    int warnings, kills, fewest, longest;
    double slowest_ms;
    bool met;
} Row;

static int count_warnings(const Level *level, const Diagnostics *diagnostics)
{
    Problem *problems = NEW_ARRAY(Problem, level->placement_count);
    const int count = diagnostics->warning_count + survey_level(level, problems);
    free(problems);
    return count;
}

static void try_arena(const Tournament *tournament, LevelKind kind, int seed, Row *row)
{
    Venue venue = {.variant = tournament->variant};
    Diagnostics diagnostics = {0};
    const double began = seconds_used();
    if (!arena_make(&venue.level, kind, (uint64_t)seed, &diagnostics)) {
        printf("  seed %d: %s\n", seed, diagnostics.error.text);
        row->met = false;
        return;
    }
    row->slowest_ms = fmax(row->slowest_ms, 1000 * (seconds_used() - began));
    const int warnings = count_warnings(&venue.level, &diagnostics);
    venue.bots = bots_create(&venue.level, (uint64_t)seed);
    const BoutResult result =
        play(&venue, bout_timed(SEATS, SKILL_NORMAL, MATCH_SECONDS, (uint64_t)seed));
    const Stay *stay = &result.longest_stay;
    if (warnings > 0 || result.kills < FEWEST_KILLS || stay->ticks >= STUCK_TICKS) {
        printf("  seed %d, %s: %d warnings, %d kills, %.1f s at %.0f, %.0f\n", seed,
               venue.level.info.name, warnings, result.kills, in_seconds(stay->ticks),
               (double)stay->place.x, (double)stay->place.y);
        row->met = false;
    }
    row->warnings += warnings;
    row->kills += result.kills;
    row->fewest = mini(row->fewest, result.kills);
    row->longest = maxi(row->longest, stay->ticks);
    bots_destroy(venue.bots);
    level_free(&venue.level);
}

bool table_arenas(const Tournament *tournament)
{
    const int count = matches_or(tournament, ARENAS);
    printf("Random arenas: made in under %d ms, no warning, and with four normal bots for three\n"
           "minutes %d kills or more and none stuck for 5 s\n",
           SLOWEST_MAKING_MS, FEWEST_KILLS);
    printf("%-6s %6s %9s %8s %6s %6s  %s\n", "kind", "arenas", "slowest", "warnings", "kills",
           "fewest", "longest in one place");
    bool met = true;
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
        Row row = {.fewest = INT_MAX, .met = true};
        for (int i = 0; i < count; i++) {
            try_arena(tournament, kind, (int)tournament->seed + i, &row);
        }
        printf("%-6s %6d %6.0f ms %8d %6d %6d %6.1f s", level_kind_name(kind), count,
               row.slowest_ms, row.warnings, row.kills / count, row.fewest,
               in_seconds(row.longest));
        met &= end_row(row.met && row.slowest_ms < SLOWEST_MAKING_MS);
    }
    return met;
}
