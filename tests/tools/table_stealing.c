/* Whether leaving a ship, and taking another, is worth doing. */
#include "tools/tables.h"

enum {
    MATCHES = 5,
    SLOWEST_KILL_SECONDS = 9,
    LEAST_DITCH_PERCENT = 5,
    MOST_DITCH_PERCENT = 25,
    ABOARD_DUELS = 30, /* on each zone */
    LEAST_LEAVER_PERCENT = 58,
    MOST_LEAVER_PERCENT = 80,
    CLASS_DUELS = 10, /* on each zone */
    MOST_CLASS_PERCENT = 60
};

typedef struct {
    int ticks, kills, ditch_kills, swings;
    int events[EVENT_KIND_COUNT];
} Totals;

static bool is_mixed_arena(const Venue *venue)
{
    return is_arena(venue) && venue->level.kind == LEVEL_MIXED;
}

static Totals play_timed(const Tournament *tournament, const Venue *venue, int seats, Skill skill)
{
    Totals totals = {0};
    for (int match = 0; match < matches_or(tournament, MATCHES); match++) {
        const BoutResult result = play(
            venue, bout_timed(seats, skill, MATCH_SECONDS, tournament->seed + (uint64_t)match));
        totals.ticks += result.ticks;
        totals.kills += result.kills;
        totals.ditch_kills += result.weapon_kills[WEAPON_DITCH];
        for (int seat = 0; seat < seats; seat++) {
            totals.swings += result.tallies[seat].swings;
        }
        for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
            totals.events[kind] += result.events[kind];
        }
    }
    return totals;
}

static bool stealing_row(const Tournament *tournament, const Venue *venue)
{
    const Totals duels = play_timed(tournament, venue, 2, SKILL_NORMAL);
    const Totals four = play_timed(tournament, venue, SEATS, SKILL_HARD);
    const double kill_seconds = in_seconds(duels.ticks) / maxi(duels.kills, 1);
    const double minutes = in_seconds(four.ticks) / 60;
    const double hijacks = four.events[EVENT_HIJACKED] / minutes;
    const double ditched = 100.0 * four.ditch_kills / maxi(four.kills, 1);
    printf("%-20s %6.1f s %7.1f %7.1f %7.1f %7.1f %6.0f%%", venue->name.text, kill_seconds, hijacks,
           four.events[EVENT_SHAKEN_OFF] / minutes, four.swings / minutes,
           four.events[EVENT_DITCH] / minutes, ditched);
    return end_row(kill_seconds <= SLOWEST_KILL_SECONDS && hijacks >= 1 &&
                   ditched >= LEAST_DITCH_PERCENT && ditched <= MOST_DITCH_PERCENT);
}

bool table_stealing(const Tournament *tournament)
{
    printf("Mixed zones. Two normal bots take at most %d s a kill. Four hard bots hijack once a "
           "minute\nor more, and ditched ships make %d to %d%% of their kills. Counts are for a "
           "minute\n",
           SLOWEST_KILL_SECONDS, LEAST_DITCH_PERCENT, MOST_DITCH_PERCENT);
    printf("%-20s %8s %7s %7s %7s %7s %7s\n", "zone", "a kill", "hijacks", "shaken", "swings",
           "ditches", "kills");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        met &= !is_mixed_arena(venue) || stealing_row(tournament, venue);
    }
    return met;
}

/* What sets one duellist apart. */
typedef struct {
    ShipClass ship_class;
    bool stays_aboard;
} Duellist;

/* The first one's wins. They change seats after every duel. */
static int duel(const Tournament *tournament, const Venue *venue, Skill skill,
                const Duellist pair[2], int duels)
{
    int wins = 0;
    for (int match = 0; match < duels; match++) {
        Bout bout = bout_timed(2, skill, MATCH_SECONDS, tournament->seed + (uint64_t)match);
        bout.rules.score = SHORT_MATCH_SCORE;
        for (int seat = 0; seat < 2; seat++) {
            const Duellist *duellist = &pair[(seat + match) % 2];
            bout.rules.ships[seat] = (uint8_t)duellist->ship_class;
            bout.rules.variants[VARIANT_STAY_ABOARD] |= (uint8_t)(duellist->stays_aboard << seat);
        }
        wins += play(venue, bout).winner == match % 2;
    }
    return wins;
}

bool table_aboard(const Tournament *tournament)
{
    static const Duellist PAIR[2] = {{.stays_aboard = false}, {.stays_aboard = true}};
    printf(
        "A hard bot against the same under stay-aboard, first to %d: it wins %d to %d%% of all\n",
        SHORT_MATCH_SCORE, LEAST_LEAVER_PERCENT, MOST_LEAVER_PERCENT);
    printf("%-20s %6s %5s\n", "zone", "duels", "won");
    const int each = matches_or(tournament, ABOARD_DUELS);
    int duels = 0;
    int wins = 0;
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        if (is_mixed_arena(venue)) {
            const int won = duel(tournament, venue, SKILL_HARD, PAIR, each);
            printf("%-20s %6d %4d%%\n", venue->name.text, each, 100 * won / each);
            duels += each;
            wins += won;
        }
    }
    printf("%-20s %6d %4d%%", "all", duels, 100 * wins / maxi(duels, 1));
    return end_row(100 * wins >= LEAST_LEAVER_PERCENT * duels &&
                   100 * wins <= MOST_LEAVER_PERCENT * duels);
}

static bool classes_row(const Tournament *tournament, const Duellist pair[2])
{
    const int each = matches_or(tournament, CLASS_DUELS);
    int duels[SKILL_COUNT] = {0};
    int wins[SKILL_COUNT] = {0};
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        for (Skill skill = SKILL_NORMAL;
             skill < SKILL_COUNT && is_arena(venue) && venue->level.kind != LEVEL_FOOT; skill++) {
            wins[skill] += duel(tournament, venue, skill, pair, each);
            duels[skill] += each;
        }
    }
    const int all = duels[SKILL_NORMAL] + duels[SKILL_HARD];
    const int won = wins[SKILL_NORMAL] + wins[SKILL_HARD];
    printf("%-6s %-8s %6d %6d%% %4d%% %4d%%", SHIP_CLASSES[pair[0].ship_class].name,
           SHIP_CLASSES[pair[1].ship_class].name, all,
           100 * wins[SKILL_NORMAL] / maxi(duels[SKILL_NORMAL], 1),
           100 * wins[SKILL_HARD] / maxi(duels[SKILL_HARD], 1), 100 * won / maxi(all, 1));
    return end_row(100 * maxi(won, all - won) <= MOST_CLASS_PERCENT * all);
}

bool table_classes(const Tournament *tournament)
{
    printf("Class against class in air and mixed zones, first to %d: none wins over %d%% of all\n",
           SHORT_MATCH_SCORE, MOST_CLASS_PERCENT);
    printf("%-6s %-8s %6s %7s %5s %5s\n", "class", "against", "duels", "normal", "hard", "all");
    bool met = true;
    for (ShipClass first = 0; first < SHIP_CLASS_COUNT; first++) {
        for (ShipClass second = first + 1; second < SHIP_CLASS_COUNT; second++) {
            met &= classes_row(tournament,
                               (Duellist[]){{.ship_class = first}, {.ship_class = second}});
        }
    }
    return met;
}
