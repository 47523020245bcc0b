#include <float.h>

#include "tools/tables.h"

enum {
    WIDEST_RATIO = 3,
    TOOL_DUELS = 8,
    FEWEST_TOOL_WINS = 55 /* in a hundred */
};

typedef struct {
    int pickups[PLAYER_WEAPON_COUNT], kills[PLAYER_WEAPON_COUNT];
} Armoury;

static void add_match(Armoury *armoury, const BoutResult *result)
{
    for (int weapon = 0; weapon < PLAYER_WEAPON_COUNT; weapon++) {
        armoury->pickups[weapon] += result->weapon_pickups[weapon];
        armoury->kills[weapon] += result->weapon_kills[weapon];
    }
}

bool table_weapons(const Tournament *tournament)
{
    Armoury armoury = {0};
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        for (int match = 0; is_arena(venue) && match < matches_or(tournament, 4); match++) {
            const BoutResult result = play(venue, bout_timed(SEATS, SKILL_NORMAL, MATCH_SECONDS,
                                                             tournament->seed + (uint64_t)match));
            add_match(&armoury, &result);
        }
    }
    printf("Kills for each pickup: no weapon's over %d times another's\n", WIDEST_RATIO);
    printf("%-10s %8s %6s %6s\n", "weapon", "pickups", "kills", "each");
    float least = FLT_MAX;
    float most = 0;
    for (int weapon = 0; weapon < PLAYER_WEAPON_COUNT; weapon++) {
        printf("%-10s %8d %6d", WEAPONS[weapon].name, armoury.pickups[weapon],
               armoury.kills[weapon]);
        if (armoury.pickups[weapon] > 0 && !weapon_is_tool((Weapon)weapon)) {
            const float each = (float)armoury.kills[weapon] / (float)armoury.pickups[weapon];
            least = minf(least, each);
            most = maxf(most, each);
            printf(" %6.2f", (double)each);
        }
        putchar('\n');
    }
    printf("best over worst: %.2f", (double)(most / least));
    return end_row(most <= WIDEST_RATIO * least);
}

/* Seat 0 or 1 by turns is handed it each time that it comes in. The pulse gun is no gift at all. */
static bool print_tool(const Tournament *tournament, Weapon tool)
{
    int wins = 0;
    int losses = 0;
    for (int i = 0; i < tournament->venue_count; i++) {
        const Venue *venue = &tournament->venues[i];
        for (int match = 0; is_arena(venue) && match < matches_or(tournament, TOOL_DUELS);
             match++) {
            const int holder = match % 2;
            Bout bout =
                bout_timed(2, SKILL_NORMAL, MATCH_SECONDS, tournament->seed + (uint64_t)match);
            bout.rules.score = SHORT_MATCH_SCORE;
            bout.gifts[holder] = tool;
            const int winner = play(venue, bout).winner;
            wins += winner == holder;
            losses += winner == 1 - holder;
        }
    }
    const int percent = 100 * wins / maxi(wins + losses, 1);
    printf("%-10s %5d %5d %5d%%", WEAPONS[tool].name, wins, losses, percent);
    return end_row(tool == WEAPON_PULSE || percent >= FEWEST_TOOL_WINS);
}

bool table_tools(const Tournament *tournament)
{
    printf("Duels with a tool for each life: its holder wins at least %d%%\n", FEWEST_TOOL_WINS);
    printf("%-10s %5s %5s %6s\n", "tool", "won", "lost", "share");
    bool met = true;
    for (Weapon weapon = 0; (int)weapon < PLAYER_WEAPON_COUNT; weapon++) {
        if (weapon == WEAPON_PULSE || weapon_is_tool(weapon)) {
            met &= print_tool(tournament, weapon);
        }
    }
    return met;
}
