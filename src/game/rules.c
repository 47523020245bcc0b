#include "game/rules.h"

#include "game/modes/modes.h"

Rules rules_default(Mode mode)
{
    const ModeInfo *info = &MODES[mode];
    return (Rules){.mode = mode,
                   .teams = info->always_teams,
                   .score = info->score,
                   .lives = info->lives,
                   .seconds = info->seconds};
}

void rules_set_difficulty(Rules *rules, Difficulty difficulty)
{
    const ModeInfo *mode = &MODES[rules->mode];
    rules->difficulty = difficulty;
    if (mode->cooperative && mode->lives > 0) {
        rules->lives = maxi(mode->lives + DIFFICULTIES[difficulty].extra_lives, 1);
    }
}

Tuning rules_tuning(const Rules *rules)
{
    Tuning tuning = tuning_default();
    tuning.foes = DIFFICULTIES[rules->difficulty].foes;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const uint8_t seats = rules_seats_under(rules, variant);
        if (seats != 0 && VARIANTS[variant].tune) {
            VARIANTS[variant].tune(&tuning, seats);
        }
    }
    return tuning;
}

static bool within(int value, int most)
{
    return value >= 0 && value <= most;
}

static bool carried_valid(const Carried *carried)
{
    bool valid = within(carried->rounds, MAX_CARRIED) && within(carried->ticks, MAX_CARRIED);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Tally *tally = &carried->tallies[seat];
        valid &= tally->distance >= 0 && tally->distance <= FLT_MAX;
        for (int number = 0; number < TALLY_COUNTS; number++) {
            valid &= within(*tally_count(tally, number), MAX_CARRIED);
        }
    }
    return valid;
}

static bool choices_valid(const Rules *rules)
{
    bool valid = (unsigned)rules->difficulty < DIFFICULTY_COUNT;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        valid &= rules->ships[seat] < SHIP_CLASS_COUNT && rules->sides[seat] <= TEAM_COUNT &&
                 rules->colours[seat] <= COLOUR_COUNT && rules->helmets[seat] < HELMET_COUNT;
    }
    for (int variant = 0; variant < MAX_VARIANTS; variant++) {
        const uint8_t seats = rules->variants[variant];
        valid &= seats == 0 ||
                 (variant < VARIANT_COUNT && (VARIANTS[variant].per_seat || seats == EVERY_SEAT));
    }
    return valid && !variants_clash(rules->variants);
}

static bool starts_valid(const Start *starts)
{
    bool valid = true;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        valid &= absf(starts[seat].position.x) <= MAX_COORDINATE &&
                 absf(starts[seat].position.y) <= MAX_COORDINATE;
    }
    return valid;
}

bool rules_valid(const Rules *rules)
{
    return (unsigned)rules->mode < MODE_COUNT && within(rules->score, MAX_SCORE_GOAL) &&
           within(rules->lives, MAX_LIVES) && within(rules->seconds, MAX_TIME_LIMIT) &&
           rules->tick_limit >= 0 && carried_valid(&rules->carried) &&
           starts_valid(rules->starts) && choices_valid(rules);
}

int rules_side(const Rules *rules, int seat)
{
    if (seat == NO_SEAT) {
        return NO_SEAT;
    }
    if (MODES[rules->mode].cooperative) {
        return 0;
    }
    return rules->teams ? rules_team(rules, seat) : seat;
}

bool rules_in_teams(const Rules *rules)
{
    return rules->teams && !MODES[rules->mode].cooperative;
}

int rules_team(const Rules *rules, int seat)
{
    return rules->sides[seat] > 0 ? rules->sides[seat] - 1 : seat % TEAM_COUNT;
}

bool rules_resume(const Rules *rules)
{
    bool given = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        given |= rules->starts[seat].given;
    }
    return given;
}

Rules rules_afresh(const Rules *rules)
{
    Rules fresh = *rules;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        fresh.starts[seat] = (Start){0};
    }
    return fresh;
}

int rules_countdown(const Rules *rules)
{
    return rules->carried.rounds > 0 || MODES[rules->mode].is_race ? ROUND_COUNTDOWN_TICKS
                                                                   : COUNTDOWN_TICKS;
}

const char *mode_name(Mode mode)
{
    return MODES[mode].name;
}
