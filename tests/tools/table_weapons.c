#include <float.h>

#include "tools/tables.h"

enum {
    WIDEST_RATIO = 3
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
        if (armoury.pickups[weapon] > 0) {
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
