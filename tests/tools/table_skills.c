#include "tools/tables.h"

enum {
    DUELS = 10
};

typedef struct {
    int duels, wins, losses, kills, deaths;
} Record;

/* A bot's record against an easy one or a beginner. They change seats after every duel. */
static Record duel(const Tournament *tournament, LevelKind kind, Skill skill, bool beginner)
{
    Record record = {0};
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        if (!is_arena(venue) || venue->level.kind != kind) {
            continue;
        }
        for (int match = 0; match < matches_or(tournament, DUELS); match++) {
            const int own = match % 2;
            Bout bout =
                bout_timed(2, SKILL_EASY, MATCH_SECONDS, tournament->seed + (uint64_t)match);
            bout.rules.score = SHORT_MATCH_SCORE;
            bout.skills[own] = skill;
            bout.beginners = (unsigned)beginner << (1 - own);
            const BoutResult result = play(venue, bout);
            record.duels++;
            record.wins += result.winner == own;
            record.losses += result.winner == 1 - own;
            record.kills += result.tallies[own].kills;
            record.deaths += result.tallies[1 - own].kills;
        }
    }
    return record;
}

static void print_heading(void)
{
    printf("%-6s %-6s %6s %5s %5s %6s %6s\n", "kind", "skill", "duels", "won", "lost", "kills",
           "killed");
}

static void print_record(LevelKind kind, Skill skill, Record record)
{
    printf("%-6s %-6s %6d %5d %5d %6d %6d", level_kind_name(kind), skill_name(skill), record.duels,
           record.wins, record.losses, record.kills, record.deaths);
}

bool table_duels(const Tournament *tournament)
{
    printf("Against an easy bot, first to %d: hard wins 9 of 10\n", SHORT_MATCH_SCORE);
    print_heading();
    bool met = true;
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
        const Record record = duel(tournament, kind, SKILL_HARD, false);
        print_record(kind, SKILL_HARD, record);
        met &= end_row(10 * record.wins >= 9 * record.duels);
    }
    return met;
}

bool table_beginner(const Tournament *tournament)
{
    printf("Against a script of a beginner, first to %d: easy loses more than it wins\n",
           SHORT_MATCH_SCORE);
    print_heading();
    bool met = true;
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            const Record record = duel(tournament, kind, skill, true);
            print_record(kind, skill, record);
            met &= end_row(skill != SKILL_EASY || record.duels == 0 || record.losses > record.wins);
        }
    }
    return met;
}
