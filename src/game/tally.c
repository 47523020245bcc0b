#include "game/tally.h"

_Static_assert(sizeof(Tally) == TALLY_COUNTS * sizeof(int) + sizeof(float), "a count is left out");

int *tally_count(const Tally *tally, int number)
{
    const int *const counts[TALLY_COUNTS] = {
        &tally->score,       &tally->kills,        &tally->deaths,  &tally->shots,
        &tally->hits,        &tally->lives,        &tally->streak,  &tally->best_streak,
        &tally->deflections, &tally->ships_stolen, &tally->pickups, &tally->revives,
        &tally->guards};
    return (int *)counts[number];
}
