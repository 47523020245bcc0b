#include "game/tally.h"

#include "base/scalar.h"

_Static_assert(sizeof(Tally) == TALLY_COUNTS * sizeof(int) + sizeof(float), "a count is left out");

int *tally_count(const Tally *tally, int number)
{
    const int *const singles[] = {&tally->score,        &tally->kills,       &tally->deaths,
                                  &tally->shots,        &tally->hits,        &tally->lives,
                                  &tally->streak,       &tally->best_streak, &tally->deflections,
                                  &tally->ships_stolen, &tally->pickups,     &tally->revives,
                                  &tally->guards};
    if (number < COUNT_OF(singles)) {
        return (int *)singles[number];
    }
    const int index = number - COUNT_OF(singles);
    const int *row = index < PLAYER_WEAPON_COUNT ? tally->weapon_kills : tally->weapon_pickups;
    return (int *)&row[index % PLAYER_WEAPON_COUNT];
}
