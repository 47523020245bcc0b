#include "tools/tables.h"

#include <limits.h>

enum {
    SEAT_MATCHES = 100,
    LARGEST_SHARE = 40,
};

static bool kills_row(const Tournament *tournament, const Venue *venue)
{
    const int matches = matches_or(tournament, 3);
    int total = 0;
    int fewest = INT_MAX;
    Stay longest = {0};
    for (int match = 0; match < matches; match++) {
        const BoutResult result = play(venue, bout_timed(SEATS, SKILL_NORMAL, MATCH_SECONDS,
                                                         tournament->seed + (uint64_t)match));
        total += result.kills;
        fewest = mini(fewest, result.kills);
        longest = result.longest_stay.ticks > longest.ticks ? result.longest_stay : longest;
    }
    printf("%-20s %-6s %6d %6d %6.1f s  at %.0f, %.0f", venue->name.text,
           level_kind_name(venue->level.kind), total / matches, fewest, in_seconds(longest.ticks),
           (double)longest.place.x, (double)longest.place.y);
    return end_row(fewest >= FEWEST_KILLS && longest.ticks < STUCK_TICKS);
}

bool table_kills(const Tournament *tournament)
{
    printf("Four normal bots for three minutes: %d kills or more, and none stuck for 5 s\n",
           FEWEST_KILLS);
    printf("%-20s %-6s %6s %6s  %s\n", "zone", "kind", "kills", "fewest", "longest in one place");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        met &= !is_arena(&tournament->venues[i]) || kills_row(tournament, &tournament->venues[i]);
    }
    return met;
}

static bool seats_row(const Tournament *tournament, const Venue *venue)
{
    const int matches = matches_or(tournament, SEAT_MATCHES);
    int wins[SEATS] = {0};
    for (int match = 0; match < matches; match++) {
        Bout bout =
            bout_timed(SEATS, SKILL_NORMAL, MATCH_SECONDS, tournament->seed + (uint64_t)match);
        bout.rules.score = SHORT_MATCH_SCORE;
        const int winner = play(venue, bout).winner;
        if (winner != NO_SEAT) {
            wins[winner]++;
        }
    }
    bool met = true;
    printf("%-20s %7d", venue->name.text, matches);
    for (int seat = 0; seat < SEATS; seat++) {
        printf(" %5d%%", 100 * wins[seat] / matches);
        met &= 100 * wins[seat] <= LARGEST_SHARE * matches;
    }
    return end_row(met);
}

bool table_seats(const Tournament *tournament)
{
    printf("Four normal bots, first to %d: no seat wins over %d%%\n", SHORT_MATCH_SCORE,
           LARGEST_SHARE);
    printf("%-20s %7s %s\n", "zone", "matches", "seat 1 seat 2 seat 3 seat 4");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        met &= !is_arena(&tournament->venues[i]) || seats_row(tournament, &tournament->venues[i]);
    }
    return met;
}
