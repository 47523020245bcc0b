#include "formats/packed_rules.h"

#include <limits.h>

static void wire_tally(Wire *wire, Tally *tally)
{
    for (int number = 0; number < TALLY_COUNTS; number++) {
        wire_int(wire, tally_count(tally, number), 0, INT_MAX);
    }
    wire_float(wire, &tally->distance);
}

/* Only a cup's later rounds carry anything. */
static void wire_carried(Wire *wire, Carried *carried)
{
    wire_int(wire, &carried->rounds, 0, MAX_CARRIED);
    if (carried->rounds == 0) {
        *carried = (Carried){0};
        return;
    }
    wire_int(wire, &carried->ticks, 0, MAX_CARRIED);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wire_tally(wire, &carried->tallies[seat]);
    }
}

static void wire_start(Wire *wire, Start *start)
{
    wire_bool(wire, &start->given);
    if (!start->given) {
        *start = (Start){0};
        return;
    }
    wire_bool(wire, &start->flying);
    wire_float(wire, &start->position.x);
    wire_float(wire, &start->position.y);
}

void wire_rules(Wire *wire, Rules *rules)
{
    WIRE_ENUM(wire, rules->mode, MODE_COUNT);
    wire_bool(wire, &rules->teams);
    wire_int(wire, &rules->score, 0, MAX_SCORE_GOAL);
    wire_int(wire, &rules->lives, 0, MAX_LIVES);
    wire_int(wire, &rules->seconds, 0, MAX_TIME_LIMIT);
    wire_int(wire, &rules->tick_limit, 0, INT_MAX);
    wire_u64(wire, &rules->seed);
    wire_carried(wire, &rules->carried);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wire_u8(wire, &rules->ships[seat]);
        wire_u8(wire, &rules->sides[seat]);
        wire_u8(wire, &rules->colours[seat]);
        wire_u8(wire, &rules->helmets[seat]);
    }
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        wire_u8(wire, &rules->variants[variant]);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wire_start(wire, &rules->starts[seat]);
    }
    WIRE_ENUM(wire, rules->difficulty, DIFFICULTY_COUNT);
    const VariantClash *clash = variants_clash(rules->variants);
    wire->reason = clash && !wire->failed ? clash->reason : wire->reason;
    wire_require(wire, rules_valid(rules));
}
