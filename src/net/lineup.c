#include "net/lineup.h"

#include <limits.h>
#include <stdlib.h>

#include "game/modes/modes.h"

enum {
    SPLITS = 1 << MAX_SEATS, /* a split has a bit for each seat on the second team */
    PERSON_STRENGTH = SKILL_NORMAL + 2,
    /* When balancing, each outweighs any amount of the next. */
    COST_OF_STRENGTH = 1000,
    COST_OF_MOVING_A_PERSON = 10,
    COST_OF_MOVING_A_BOT = 1,
};

static bool is_person(const Seat *seat)
{
    return seat->kind != SEAT_EMPTY && seat->kind != SEAT_BOT;
}

static void fill_smaller_team(const Lobby *lobby, SeatKind kind, Rules *rules,
                              int sizes[TEAM_COUNT])
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (lobby->seats[seat].kind == kind && rules->sides[seat] == NOT_CHOSEN) {
            const int team = sizes[0] == sizes[1] ? seat % TEAM_COUNT : sizes[1] < sizes[0];
            rules->sides[seat] = (uint8_t)(team + 1);
            sizes[team]++;
        }
    }
}

static void deal_teams(const Lobby *lobby, Rules *rules)
{
    int sizes[TEAM_COUNT] = {0};
    for (int index = 0; index < MAX_SEATS; index++) {
        const Seat *seat = &lobby->seats[index];
        if (seat->card.team != NOT_CHOSEN) {
            rules->sides[index] = seat->card.team;
        } else if (is_person(seat)) {
            rules->sides[index] = (uint8_t)(rules_team(rules, index) + 1);
        }
        if (seat->kind != SEAT_EMPTY && rules->sides[index] != NOT_CHOSEN) {
            sizes[rules_team(rules, index)]++;
        }
    }
    fill_smaller_team(lobby, SEAT_BOT, rules, sizes);
    fill_smaller_team(lobby, SEAT_EMPTY, rules, sizes);
}

static void offer_colour(Rules *rules, int seat, int colour)
{
    bool free = rules->colours[seat] == NOT_CHOSEN;
    for (int other = 0; other < MAX_SEATS; other++) {
        free &= rules->colours[other] != colour;
    }
    if (free) {
        rules->colours[seat] = (uint8_t)colour;
    }
}

/* What was chosen comes first, then each seat's own, and then whatever is left. */
static void deal_colours(const Lobby *lobby, Rules *rules)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        rules->colours[seat] = NOT_CHOSEN;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        offer_colour(rules, seat, lobby->seats[seat].card.colour);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        offer_colour(rules, seat, seat + 1);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int colour = 1; colour <= COLOUR_COUNT; colour++) {
            offer_colour(rules, seat, colour);
        }
    }
}

static void deal_handicap(Rules *rules, int seat, Variant variant)
{
    const uint8_t before = rules->variants[variant];
    rules->variants[variant] |= (uint8_t)(1U << seat);
    if (!rules_valid(rules)) {
        rules->variants[variant] = before;
    }
}

Rules lobby_rules(const Lobby *lobby)
{
    Rules rules = lobby->rules;
    rules.teams = rules_in_teams(&rules) || MODES[rules.mode].always_teams;
    deal_teams(lobby, &rules);
    deal_colours(lobby, &rules);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Card *card = &lobby->seats[seat].card;
        rules.helmets[seat] = card->helmet;
        if (card->ship != NOT_CHOSEN && !MODES[rules.mode].is_course) {
            rules.ships[seat] = (uint8_t)(card->ship - 1);
        }
        if (card->handicap != NOT_CHOSEN) {
            deal_handicap(&rules, seat, (Variant)(card->handicap - 1));
        }
    }
    return rules;
}

static unsigned taken_seats(const Lobby *lobby)
{
    unsigned taken = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        taken |= (unsigned)(lobby->seats[seat].kind != SEAT_EMPTY) << seat;
    }
    return taken;
}

static unsigned present_split(const Lobby *lobby)
{
    const Rules rules = lobby_rules(lobby);
    unsigned split = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        split |= (unsigned)rules_team(&rules, seat) << seat;
    }
    return split & taken_seats(lobby);
}

static int count_seats(unsigned seats)
{
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        count += (int)(seats >> seat & 1);
    }
    return count;
}

int lineup_team_size(const Lobby *lobby, int team)
{
    const int second = count_seats(present_split(lobby));
    return team == 0 ? lobby_seats_taken(lobby) - second : second;
}

int lineup_empty_team(const Lobby *lobby)
{
    const bool in_teams = lobby_rules(lobby).teams;
    for (int team = 0; team < TEAM_COUNT && in_teams; team++) {
        if (lineup_team_size(lobby, team) == 0) {
            return team;
        }
    }
    return NO_SEAT;
}

bool lineup_is_uneven_by_chance(const Lobby *lobby)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (lobby->seats[seat].card.team_picks > 0) {
            return false;
        }
    }
    return lobby_rules(lobby).teams &&
           abs(lineup_team_size(lobby, 0) - lineup_team_size(lobby, 1)) > 1;
}

typedef struct {
    int taken, people;
} Headcount;

/* Of that seat's team. Without teams, every seat's is zero. */
static Headcount count_team(const Lobby *lobby, const Rules *rules, int seat)
{
    Headcount count = {0};
    for (int other = 0; other < MAX_SEATS && rules_in_teams(rules); other++) {
        if (rules_allied(rules, seat, other)) {
            count.taken += lobby->seats[other].kind != SEAT_EMPTY;
            count.people += is_person(&lobby->seats[other]);
        }
    }
    return count;
}

int lineup_fairest_seat(const Lobby *lobby, const Rules *rules, SeatKind kind)
{
    int fairest = NO_SEAT;
    int least = INT_MAX;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Headcount team = count_team(lobby, rules, seat);
        const int crowding = team.people + (kind == SEAT_EMPTY ? MAX_SEATS * team.taken : 0);
        if (lobby->seats[seat].kind == kind && crowding < least) {
            least = crowding;
            fairest = seat;
        }
    }
    return fairest;
}

int lineup_spare_bot(const Lobby *lobby, const Rules *rules)
{
    int spare = NO_SEAT;
    int most = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int size = count_team(lobby, rules, seat).taken;
        if (lobby->seats[seat].kind == SEAT_BOT && size >= most) {
            most = size;
            spare = seat;
        }
    }
    return spare;
}

/* An empty seat that has the colour gets this seat's in exchange. */
static void change_colour(const Lobby *lobby, SeatChoices colours, int seat, uint8_t wanted)
{
    for (int other = 0; other < MAX_SEATS; other++) {
        if (colours[other] == wanted) {
            if (lobby->seats[other].kind != SEAT_EMPTY) {
                return;
            }
            colours[other] = colours[seat];
        }
    }
    colours[seat] = wanted;
}

void lineup_dress(const Lobby *lobby, Outfits *outfits)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Card *card = &lobby->seats[seat].card;
        if (is_person(&lobby->seats[seat]) && outfits->colours[seat] != NOT_CHOSEN) {
            outfits->helmets[seat] = card->helmet;
            if (card->colour != NOT_CHOSEN) {
                change_colour(lobby, outfits->colours, seat, card->colour);
            }
        }
    }
}

int lineup_suggested_score(const Lobby *lobby)
{
    /* In halves of the usual score, by the number of seats. Bots take about two minutes over each.
     */
    static const int ALONE[MAX_SEATS + 1] = {2, 2, 2, 3, 3, 4, 4, 5, 5};
    static const int IN_TEAMS[MAX_SEATS + 1] = {2, 2, 2, 3, 5, 6, 8, 9, 10};
    const ModeInfo *mode = &MODES[lobby->rules.mode];
    const int *halves = lobby_rules(lobby).teams ? IN_TEAMS : ALONE;
    return mode->kills_score && !mode->in_rounds
               ? mode->score * halves[lobby_seats_taken(lobby)] / 2
               : mode->score;
}

static bool is_even(unsigned split, unsigned taken)
{
    return (split & ~taken) == 0 && abs(2 * count_seats(split) - count_seats(taken)) <= 1;
}

static void write_split(unsigned split, SeatChoices teams)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        teams[seat] = (uint8_t)(1 + (split >> seat & 1));
    }
}

void lineup_shuffle(const Lobby *lobby, Rng *rng, SeatChoices teams)
{
    const unsigned taken = taken_seats(lobby);
    const unsigned present = present_split(lobby);
    const unsigned mirrored = taken & ~present;
    unsigned chosen = mirrored; /* all that two players can do */
    int found = 0;
    for (unsigned split = 0; split < SPLITS; split++) {
        if (is_even(split, taken) && split != present && split != mirrored &&
            rng_below(rng, ++found) == 0) {
            chosen = split;
        }
    }
    write_split(chosen, teams);
}

static int cost_of(const Lobby *lobby, unsigned split, unsigned present)
{
    int lead = 0;
    int moves = 0;
    for (int index = 0; index < MAX_SEATS; index++) {
        const Seat *seat = &lobby->seats[index];
        const int strength = is_person(seat) ? PERSON_STRENGTH : (int)seat->skill + 2;
        if (seat->kind != SEAT_EMPTY) {
            lead += split >> index & 1 ? strength : -strength;
        }
        if ((split ^ present) >> index & 1) {
            moves += is_person(seat) ? COST_OF_MOVING_A_PERSON : COST_OF_MOVING_A_BOT;
        }
    }
    return COST_OF_STRENGTH * abs(lead) + moves;
}

void lineup_balance(const Lobby *lobby, SeatChoices teams)
{
    const unsigned taken = taken_seats(lobby);
    const unsigned present = present_split(lobby);
    int least = INT_MAX;
    for (unsigned split = 0; split < SPLITS; split++) {
        const int cost = is_even(split, taken) ? cost_of(lobby, split, present) : INT_MAX;
        if (cost < least) {
            least = cost;
            write_split(split, teams);
        }
    }
}
