#include <limits.h>

#include "tools/tables.h"

enum {
    MATCHES = 5,
    HEIST_SECONDS = 300,
    QUICKEST_CAPTURE_SECONDS = 40,
    SLOWEST_CAPTURE_SECONDS = 120,
    RAID_SECONDS = 900,
    RAIDERS = 2
};

static bool heist_row(const Tournament *tournament, const Venue *venue)
{
    const int matches = matches_or(tournament, MATCHES);
    int taken = 0;
    int captured = 0;
    int fewest = INT_MAX;
    int longest = 0;
    for (int match = 0; match < matches; match++) {
        Bout bout =
            bout_timed(SEATS, SKILL_NORMAL, HEIST_SECONDS, tournament->seed + (uint64_t)match);
        bout.rules.mode = MODE_HEIST;
        const BoutResult result = play(venue, bout);
        taken += result.events[EVENT_CORE_TAKEN];
        captured += result.events[EVENT_CORE_CAPTURED];
        fewest = mini(fewest, result.events[EVENT_CORE_CAPTURED]);
        longest = maxi(longest, result.longest_stay.ticks);
    }
    const double interval = (double)HEIST_SECONDS * matches / maxi(captured, 1);
    printf("%-20s %6.1f %6.0f s %6d %6.1f s", venue->name.text, (double)taken / matches, interval,
           fewest, in_seconds(longest));
    return end_row(fewest > 0 && interval >= QUICKEST_CAPTURE_SECONDS &&
                   interval <= SLOWEST_CAPTURE_SECONDS && longest < STUCK_TICKS);
}

bool table_heist(const Tournament *tournament)
{
    printf("Heist, four normal bots for five minutes: a capture every %d to %d s, and in every "
           "match\n",
           QUICKEST_CAPTURE_SECONDS, SLOWEST_CAPTURE_SECONDS);
    printf("%-20s %6s %8s %6s  %s\n", "zone", "taken", "capture", "fewest", "longest in one place");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        met &= !level_supports(&venue->level, MODE_HEIST) || heist_row(tournament, venue);
    }
    return met;
}

static bool raid_row(const Tournament *tournament, const Venue *venue)
{
    const int matches = matches_or(tournament, MATCHES);
    int finished = 0;
    int ticks = 0;
    int deaths = 0;
    int longest = 0;
    BoutResult failure = {0};
    for (int match = 0; match < matches; match++) {
        Bout bout =
            bout_timed(RAIDERS, SKILL_HARD, RAID_SECONDS, tournament->seed + (uint64_t)match);
        bout.rules.mode = MODE_RAID;
        bout.rules.lives = MODES[MODE_RAID].lives;
        const BoutResult result = play(venue, bout);
        finished += result.mission_won;
        ticks += result.mission_won ? result.ticks : 0;
        deaths += result.events[EVENT_KILL];
        longest = maxi(longest, result.longest_stay.ticks);
        failure = result.mission_won ? failure : result;
    }
    printf("%-20s %3d of %-3d %5.0f s %6.1f %6.1f s", venue->name.text, finished, matches,
           in_seconds(ticks / maxi(finished, 1)), (double)deaths / matches, in_seconds(longest));
    if (finished < matches) {
        printf("  one ended after %.0f s at %.0f, %.0f", in_seconds(failure.ticks),
               (double)failure.last_places[0].x, (double)failure.last_places[0].y);
    }
    return end_row(finished == matches && longest < STUCK_TICKS);
}

bool table_raid(const Tournament *tournament)
{
    puts("Raid, two hard bots with the usual lives: every attempt finishes");
    printf("%-20s %-10s %7s %6s  %s\n", "mission", "  finished", "time", "deaths",
           "longest in one place");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        met &= !level_offers(&tournament->venues[i].level, MODE_RAID) ||
               raid_row(tournament, &tournament->venues[i]);
    }
    return met;
}
