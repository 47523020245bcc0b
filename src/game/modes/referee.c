#include "game/modes/referee.h"

#include <limits.h>

#include "game/modes/modes.h"
#include "game/step.h"

enum {
    MERITS = 5,
    STILL_IN = INT_MAX
};

typedef struct {
    int seats, score, lives;
    int64_t split_ticks; /* of its racers together */
    int out_tick;        /* when its last seat went out, or STILL_IN */
} Side;

typedef struct {
    Side of[MAX_SEATS];
} Sides;

typedef struct {
    int64_t merits[MERITS]; /* most telling first */
} Standing;

static Sides sides_of(const Zone *zone)
{
    const bool shares_wins = MODES[zone->rules.mode].in_rounds;
    Sides sides = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Player *player = &zone->players[seat];
        Side *side = &sides.of[rules_side(&zone->rules, seat)];
        if (player->seated) {
            side->seats++;
            side->score = shares_wins ? maxi(side->score, player->tally.score)
                                      : side->score + player->tally.score;
            side->split_ticks += player->racer.split_ticks;
            side->lives += player->tally.lives;
            side->out_tick =
                maxi(side->out_tick, player->out_tick > 0 ? player->out_tick : STILL_IN);
        }
    }
    return sides;
}

static bool reached_score(const Rules *rules, const Side *side)
{
    return rules->score > 0 && side->score >= rules->score;
}

static Standing standing_of(const Rules *rules, const Side *side)
{
    const bool score_first = rules->score > 0;
    if (MODES[rules->mode].in_rounds) {
        return (Standing){{side->score}};
    }
    return (Standing){{
        reached_score(rules, side),
        side->out_tick,
        score_first ? side->score : side->lives,
        score_first ? side->lives : side->score,
        -side->split_ticks,
    }};
}

static bool is_ahead(Standing a, Standing b)
{
    for (int i = 0; i < MERITS; i++) {
        if (a.merits[i] != b.merits[i]) {
            return a.merits[i] > b.merits[i];
        }
    }
    return false;
}

int referee_rank(const Zone *zone, int seat)
{
    const Rules *rules = &zone->rules;
    const Sides sides = sides_of(zone);
    const Standing own = standing_of(rules, &sides.of[rules_side(rules, seat)]);
    int rank = 1;
    for (int side = 0; side < MAX_SEATS; side++) {
        rank += sides.of[side].seats > 0 && is_ahead(standing_of(rules, &sides.of[side]), own);
    }
    return rank;
}

int referee_leader(const Zone *zone)
{
    int leader = NO_SEAT;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Player *player = &zone->players[seat];
        if (!player->seated || referee_rank(zone, seat) > 1) {
            continue;
        }
        if (leader != NO_SEAT && !rules_allied(&zone->rules, seat, leader)) {
            return NO_SEAT;
        }
        if (leader == NO_SEAT || player->tally.score > zone->players[leader].tally.score) {
            leader = seat;
        }
    }
    return leader;
}

int referee_side_score(const Zone *zone, int side)
{
    return sides_of(zone).of[side].score;
}

bool referee_match_point(const Zone *zone)
{
    const Sides sides = sides_of(zone);
    bool one_short = false;
    for (int side = 0; side < MAX_SEATS; side++) {
        one_short |= sides.of[side].seats > 0 && sides.of[side].score == zone->rules.score - 1;
    }
    return one_short && !MODES[zone->rules.mode].cooperative &&
           (zone->phase != PHASE_OVER || zone->more_rounds);
}

Survival referee_survival(const Zone *zone)
{
    const Sides sides = sides_of(zone);
    Survival survival = {0};
    for (int side = 0; side < MAX_SEATS; side++) {
        survival.sides_in += sides.of[side].out_tick == STILL_IN;
        survival.sides_out += sides.of[side].seats > 0 && sides.of[side].out_tick != STILL_IN;
    }
    return survival;
}

int referee_clock(const Zone *zone)
{
    const int played =
        (zone->phase == PHASE_OVER ? zone->phase_tick : zone->tick) - rules_countdown(&zone->rules);
    if (played < 0) {
        return -played;
    }
    return zone->rules.seconds > 0 ? maxi(SECONDS(zone->rules.seconds) - played, 0) : played;
}

bool referee_time_is_up(const Zone *zone)
{
    return zone->rules.seconds > 0 && referee_clock(zone) == 0;
}

static bool goal_is_met(const Zone *zone)
{
    const Sides sides = sides_of(zone);
    for (int side = 0; side < MAX_SEATS; side++) {
        if (reached_score(&zone->rules, &sides.of[side])) {
            return true;
        }
    }
    const Survival survival = referee_survival(zone);
    const bool outlasted = survival.sides_out > 0 || (zone->contested && zone->rules.lives > 0);
    return (outlasted && survival.sides_in <= 1) || referee_time_is_up(zone);
}

void referee_enter(Zone *zone, Phase phase, EventKind announcement)
{
    zone->phase = phase;
    zone->phase_tick = zone->tick;
    events_add(&zone->events, (Event){announcement, zone->winner, .other = NO_SEAT});
}

void referee_finish(Zone *zone, int winner)
{
    zone->winner = (int8_t)winner;
    zone->more_rounds = false;
    referee_enter(zone, PHASE_OVER, EVENT_MATCH_OVER);
}

/* Leading sides that went out together get one more life each to settle it. */
static void revive_leaders(Zone *zone)
{
    const Sides sides = sides_of(zone);
    bool revived[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int out_tick = zone->players[seat].out_tick;
        revived[seat] = out_tick > 0 && referee_rank(zone, seat) == 1 &&
                        out_tick == sides.of[rules_side(&zone->rules, seat)].out_tick;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (revived[seat]) {
            zone->players[seat].out_tick = 0;
            zone->players[seat].tally.lives = 1;
        }
    }
}

void referee_judge_goals(const Step *step)
{
    Zone *zone = step->zone;
    const bool deciding = zone->phase == PHASE_SUDDEN_DEATH;
    zone->contested = zone->contested || referee_survival(zone).sides_in > 1;
    if (!deciding && !goal_is_met(zone)) {
        return;
    }
    const int leader = referee_leader(zone);
    if (leader != NO_SEAT || (deciding && zone->tick - zone->phase_tick >= SUDDEN_DEATH_TICKS)) {
        referee_finish(zone, leader);
        return;
    }
    revive_leaders(zone);
    if (!deciding) {
        referee_enter(zone, PHASE_SUDDEN_DEATH, EVENT_SUDDEN_DEATH);
    }
}

static void count_down(Zone *zone)
{
    const int left = rules_countdown(&zone->rules) - zone->tick;
    if (left == 0) {
        referee_enter(zone, PHASE_PLAY, EVENT_GO);
    } else if ((left + 1) % TICKS_PER_SECOND == 0) {
        const int seconds = (left + 1) / TICKS_PER_SECOND;
        events_add(&zone->events,
                   (Event){EVENT_COUNTDOWN, NO_SEAT, NO_SEAT, .amount = (float)seconds});
    }
}

void referee_step(const Step *step)
{
    Zone *zone = step->zone;
    const Rules *rules = &zone->rules;
    const ModeInfo *mode = &MODES[rules->mode];
    if (zone->phase == PHASE_OVER) {
        return;
    }
    if (zone->phase == PHASE_COUNTDOWN) {
        count_down(zone);
    } else if (step_counts(step)) {
        mode->judge(step);
    }
    const bool at_limit =
        rules->tick_limit > 0 && zone->tick >= rules->tick_limit - rules->carried.ticks;
    if (at_limit && !step->tentative && (zone->phase != PHASE_OVER || zone->more_rounds)) {
        referee_finish(zone, mode->cooperative ? NO_SEAT : referee_leader(zone));
    }
}
