#include <limits.h>

#include "nav/auto_place.h"
#include "support/stage.h"
#include "tools/tables.h"

enum {
    MAPS = 30
};

static BoutResult play_at_random(LevelKind kind, uint64_t seed)
{
    Draft draft = {0};
    Level level = {0};
    Diagnostics diagnostics = {0};
    draft_at_random(&draft, kind, seed);
    const Bout bout = bout_timed(SEATS, (Skill)(seed % SKILL_COUNT), MATCH_SECONDS, seed);
    const BoutResult result = level_build_playable(&level, &draft, "random", &diagnostics)
                                  ? bout_play(&level, &bout)
                                  : (BoutResult){0};
    draft_free(&draft);
    level_free(&level);
    return result;
}

static bool random_row(const Tournament *tournament, LevelKind kind)
{
    const int maps = matches_or(tournament, MAPS);
    int total = 0;
    int fewest = INT_MAX;
    int stuck = 0;
    int longest = 0;
    int worst_seed = 0;
    for (int map = 0; map < maps; map++) {
        const uint64_t seed = tournament->seed + (uint64_t)map;
        const BoutResult result = play_at_random(kind, seed);
        total += result.kills;
        fewest = mini(fewest, result.kills);
        stuck += result.longest_stay.ticks >= STUCK_TICKS;
        worst_seed = result.longest_stay.ticks > longest ? (int)seed : worst_seed;
        longest = maxi(longest, result.longest_stay.ticks);
    }
    printf("%-6s %5d %6d %6d %6d %6.1f s  seed %d", level_kind_name(kind), maps, total / maps,
           fewest, stuck, in_seconds(longest), worst_seed);
    return end_row(fewest > 0 && stuck == 0);
}

bool table_random(const Tournament *tournament)
{
    puts("Random maps, four bots of each skill in turn for three minutes: none stuck for 5 s");
    printf("%-6s %5s %6s %6s %6s  %s\n", "kind", "maps", "kills", "fewest", "stuck",
           "longest in one place");
    bool met = true;
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
        met &= random_row(tournament, kind);
    }
    return met;
}
