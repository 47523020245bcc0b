#include "formats/packed_rules.h"

#include <limits.h>

void wire_rules(Wire *wire, Rules *rules)
{
    WIRE_ENUM(wire, rules->mode, MODE_COUNT);
    wire_int(wire, &rules->score, 0, MAX_SCORE_GOAL);
    wire_int(wire, &rules->lives, 0, MAX_LIVES);
    wire_int(wire, &rules->seconds, 0, MAX_TIME_LIMIT);
    wire_int(wire, &rules->tick_limit, 0, INT_MAX);
    wire_u64(wire, &rules->seed);
    wire_require(wire, rules_valid(rules));
}
