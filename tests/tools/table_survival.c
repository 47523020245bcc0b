#include "tools/tables.h"

enum {
    MATCHES = 3,
    LONGEST_SECONDS = 30 * 60
};

static const struct {
    Skill skill;
    int seats;
} CREWS[] = {{SKILL_EASY, 1}, {SKILL_HARD, 1}, {SKILL_EASY, 4}};

static bool survival_row(const Tournament *tournament, const Venue *venue)
{
    const int matches = matches_or(tournament, MATCHES);
    int waves[COUNT_OF(CREWS)] = {0};
    bool ended = true;
    printf("%-20s", venue->name.text);
    for (int crew = 0; crew < COUNT_OF(CREWS); crew++) {
        int ticks = 0;
        for (int match = 0; match < matches; match++) {
            Bout bout = bout_timed(CREWS[crew].seats, CREWS[crew].skill, LONGEST_SECONDS,
                                   tournament->seed + (uint64_t)match);
            bout.rules.mode = MODE_SURVIVAL;
            bout.rules.lives = MODES[MODE_SURVIVAL].lives;
            const BoutResult result = play(venue, bout);
            waves[crew] += result.wave;
            ticks += result.ticks;
            ended &= result.ticks < SECONDS(LONGEST_SECONDS);
        }
        printf(" %6.1f %5.0f s", (double)waves[crew] / matches, in_seconds(ticks / matches));
    }
    return end_row(ended && waves[1] > waves[0]);
}

bool table_survival(const Tournament *tournament)
{
    puts("Survival, the wave reached: a hard bot outlasts an easy one, and every match is lost "
         "within half an hour");
    printf("%-20s %14s %14s %14s\n", "arena", "one easy", "one hard", "four easy");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        met &= !level_offers(&tournament->venues[i].level, MODE_SURVIVAL) ||
               survival_row(tournament, &tournament->venues[i]);
    }
    return met;
}
