#include "game/referee.h"

#include <limits.h>

enum {
    MERITS = 4
};

typedef struct {
    int merits[MERITS]; /* most telling first */
} Standing;

static bool reached_score(const Rules *rules, const Player *player)
{
    return rules->score > 0 && player->tally.score >= rules->score;
}

static Standing standing_of(const Rules *rules, const Player *player)
{
    const Tally *tally = &player->tally;
    const bool score_first = rules->score > 0;
    return (Standing){{
        reached_score(rules, player),
        player->out_tick > 0 ? player->out_tick : INT_MAX,
        score_first ? tally->score : tally->lives,
        score_first ? tally->lives : tally->score,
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
    const Standing own = standing_of(&zone->rules, &zone->players[seat]);
    int rank = 1;
    for (int other = 0; other < MAX_SEATS; other++) {
        const Player *player = &zone->players[other];
        rank += player->seated && is_ahead(standing_of(&zone->rules, player), own);
    }
    return rank;
}

int referee_clock(const Zone *zone)
{
    const int played =
        (zone->phase == PHASE_OVER ? zone->phase_tick : zone->tick) - COUNTDOWN_TICKS;
    if (played < 0) {
        return -played;
    }
    return zone->rules.seconds > 0 ? maxi(SECONDS(zone->rules.seconds) - played, 0) : played;
}

static int sole_leader(const Zone *zone)
{
    int leader = NO_SEAT;
    int leaders = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (zone->players[seat].seated && referee_rank(zone, seat) == 1) {
            leader = seat;
            leaders++;
        }
    }
    return leaders == 1 ? leader : NO_SEAT;
}

static bool goal_is_met(const Zone *zone)
{
    int still_in = 0;
    int out = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Player *player = &zone->players[seat];
        if (reached_score(&zone->rules, player)) {
            return true;
        }
        out += player->out_tick > 0;
        still_in += player->seated && player->out_tick == 0;
    }
    return (out > 0 && still_in <= 1) || (zone->rules.seconds > 0 && referee_clock(zone) == 0);
}

static void enter(Zone *zone, Phase phase, EventKind announcement)
{
    zone->phase = phase;
    zone->phase_tick = zone->tick;
    events_add(&zone->events, (Event){announcement, zone->winner, .other = NO_SEAT});
}

static void finish(Zone *zone)
{
    zone->winner = (int8_t)sole_leader(zone);
    enter(zone, PHASE_OVER, EVENT_MATCH_OVER);
}

/* Leaders who went out together each get one more life to settle it. */
static void revive_leaders(Zone *zone)
{
    bool leads[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        leads[seat] = referee_rank(zone, seat) == 1;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Player *player = &zone->players[seat];
        if (leads[seat] && player->out_tick > 0) {
            player->out_tick = 0;
            player->tally.lives = 1;
        }
    }
}

static void count_down(Zone *zone)
{
    const int left = COUNTDOWN_TICKS - zone->tick;
    if (left == 0) {
        enter(zone, PHASE_PLAY, EVENT_GO);
    } else if ((left + 1) % TICKS_PER_SECOND == 0) {
        const int seconds = (left + 1) / TICKS_PER_SECOND;
        events_add(&zone->events,
                   (Event){EVENT_COUNTDOWN, NO_SEAT, NO_SEAT, .amount = (float)seconds});
    }
}

void referee_step(Zone *zone, bool tentative)
{
    if (tentative && zone->phase == PHASE_COUNTDOWN) {
        count_down(zone);
    }
    if (tentative || zone->phase == PHASE_OVER) {
        return;
    }
    const bool deciding = zone->phase == PHASE_SUDDEN_DEATH;
    const bool due = deciding || (zone->phase == PHASE_PLAY && goal_is_met(zone));
    if (zone->tick == zone->rules.tick_limit || (due && sole_leader(zone) != NO_SEAT) ||
        (deciding && zone->tick - zone->phase_tick >= SUDDEN_DEATH_TICKS)) {
        finish(zone);
    } else if (due) {
        revive_leaders(zone);
        if (!deciding) {
            enter(zone, PHASE_SUDDEN_DEATH, EVENT_SUDDEN_DEATH);
        }
    } else if (zone->phase == PHASE_COUNTDOWN) {
        count_down(zone);
    }
}
