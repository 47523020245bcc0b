#include "game/tally.h"

#define ADDRESS(type, name) &tally->name,

int *tally_count(const Tally *tally, int number)
{
    const int *const counts[TALLY_COUNTS] = {TALLY_COUNT_FIELDS(ADDRESS)};
    return (int *)counts[number];
}
