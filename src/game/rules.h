/* What a match is played for. Chosen before it starts, and fixed from then on. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"
#include "game/difficulty.h"
#include "game/fields.h"
#include "game/tally.h"
#include "game/tuning.h"
#include "game/units.h"
#include "game/variants.h"

#define REVIVE_REACH 110.0f /* how near a friend must stay to revive the fallen */

/* Their rows are in modes.h. These numbers are sent over the LAN and stored in replays. */
typedef enum {
    MODE_DEATHMATCH,
    MODE_HEIST,
    MODE_RAID,
    MODE_CUP,
    MODE_TRAINING,
    MODE_BALL,
    MODE_SURVIVAL,
    MODE_RACE,
    MODE_COUNT,
} Mode;

enum {
    MAX_SCORE_GOAL = 999,
    MAX_LIVES = 99,
    MAX_TIME_LIMIT = 24 * 60 * 60,
    MAX_CARRIED = 1 << 28, /* for any count that a cup carries into a round */
    COUNTDOWN_TICKS = SECONDS(3),
    ROUND_COUNTDOWN_TICKS = SECONDS(1.5), /* before a race, and a cup's later rounds */
    TEAM_COUNT = 2,
    COLOUR_COUNT = 12, /* that a seat can wear */
    HELMET_COUNT = 12,
};

typedef Tally SeatTallies[MAX_SEATS];
typedef uint8_t SeatShips[MAX_SEATS];
typedef uint8_t SeatChoices[MAX_SEATS];

/* What a cup brings into a round, from cup_next_round(). Zeroed for the first, and in other modes.
 */
#define CARRIED_FIELDS(X)                                                                          \
    X(int, rounds) /* played so far */                                                             \
    X(int, ticks)                                                                                  \
    X(SeatTallies, tallies)
typedef struct {
    CARRIED_FIELDS(DECLARE_FIELD)
} Carried;

/* Where a seat was when its level was reloaded. It starts there if that is still open space. */
#define START_FIELDS(X) X(bool, given) X(bool, flying) X(Vec2, position)
typedef struct {
    START_FIELDS(DECLARE_FIELD)
} Start;
typedef Start SeatStarts[MAX_SEATS];

/* The first goal to be met ends the match, and 0 turns one off. A raid ignores `score`. A cup
 * ignores `lives`, and its `seconds` are for each round. */
#define RULES_FIELDS(X)                                                                            \
    X(Mode, mode)                                                                                  \
    X(bool, teams) /* see `sides`; a raid ignores it */                                            \
    X(int, score)                                                                                  \
    X(int, lives)                                                                                  \
    X(int, seconds)    /* of play, after the countdown */                                          \
    X(int, tick_limit) /* stops the match once carried.ticks + Zone.tick is this */                \
    X(uint64_t, seed)                                                                              \
    X(Carried, carried)                                                                            \
    X(SeatShips, ships)       /* the ShipClass that each seat comes in with */                     \
    X(VariantSeats, variants) /* a bit for each seat that plays under each Variant */              \
    X(SeatChoices, sides)     /* each seat's team, from 1; with 0, even seats play odd ones */     \
    X(SeatChoices, colours)   /* from 1, or 0 for the seat's own; only the view reads it */        \
    X(SeatChoices, helmets)   /* only the view reads it */                                         \
    X(Difficulty, difficulty)                                                                      \
    X(VariantSet, surprises) /* zone_start() draws them, so they are never sent */                 \
    X(VariantSeats, granted) /* by the mode during play; they alone change, and are never sent */  \
    X(SeatStarts, starts)                                                                          \
    X(Tuning, tuning) /* zone_start() works it out from the rest, so it is never sent */
typedef struct {
    RULES_FIELDS(DECLARE_FIELD)
} Rules;

typedef enum {
    PHASE_COUNTDOWN,
    PHASE_PLAY,
    PHASE_SUDDEN_DEATH, /* a goal was met with the lead tied; the first to lead alone wins */
    PHASE_OVER,         /* the world still moves if stepped, but scores and winner are final */
} Phase;

/* The mode's usual goals, with seed 0. */
Rules rules_default(Mode mode);

/* Sets it, and in a cooperative mode that counts lives, the lives that go with it. */
void rules_set_difficulty(Rules *rules, Difficulty difficulty);

/* The numbers that a match under these rules is played with. */
Tuning rules_tuning(const Rules *rules);

/* Whether every field is within its limits. Check rules from outside before starting a Zone. */
bool rules_valid(const Rules *rules);

/* Seats on one side win together and cannot hurt each other. It is the team, or 0 for everyone in
 * a raid, or else the seat itself. NO_SEAT, which stands for the guards, is a side of its own. */
int rules_side(const Rules *rules, int seat);

/* Whether the sides are the two teams. */
bool rules_in_teams(const Rules *rules);

/* From 0: the team that a seat is on whenever there are teams. */
int rules_team(const Rules *rules, int seat);

static inline bool rules_allied(const Rules *rules, int seat, int other)
{
    return rules_side(rules, seat) == rules_side(rules, other);
}

/* A bit for each seat that plays under a variant, whether chosen, granted or a surprise. */
static inline uint8_t rules_seats_under(const Rules *rules, Variant variant)
{
    return rules->surprises & VARIANT_BIT(variant)
               ? EVERY_SEAT
               : rules->variants[variant] | rules->granted[variant];
}

/* False for NO_SEAT. */
static inline bool rules_have(const Rules *rules, Variant variant, int seat)
{
    return seat != NO_SEAT && rules_seats_under(rules, variant) >> seat & 1;
}

/* Whether anyone is given a start, in which case a raid's time proves nothing. */
bool rules_resume(const Rules *rules);

/* The same rules, with everyone starting at a spawn. */
Rules rules_afresh(const Rules *rules);

/* The ticks before play starts. */
int rules_countdown(const Rules *rules);

/* As on the command line: "deathmatch". */
const char *mode_name(Mode mode);
