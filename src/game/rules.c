#include "game/rules.h"

enum {
    DEFAULT_SCORE = 10,
    DEFAULT_SECONDS = 5 * 60
};

Rules rules_default(void)
{
    return (Rules){.mode = MODE_DEATHMATCH, .score = DEFAULT_SCORE, .seconds = DEFAULT_SECONDS};
}

bool rules_valid(const Rules *rules)
{
    return (unsigned)rules->mode < MODE_COUNT && rules->score >= 0 &&
           rules->score <= MAX_SCORE_GOAL && rules->lives >= 0 && rules->lives <= MAX_LIVES &&
           rules->seconds >= 0 && rules->seconds <= MAX_TIME_LIMIT && rules->tick_limit >= 0;
}

const char *mode_name(Mode mode)
{
    static const char *const NAMES[MODE_COUNT] = {[MODE_DEATHMATCH] = "deathmatch"};
    return NAMES[mode];
}
