#include "net/host/seating.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

static const char *const CALLSIGNS[MAX_SEATS] = {"Vex",   "Juno", "Rook", "Nova",
                                                 "Flint", "Echo", "Wren", "Zed"};

static const uint8_t BOT_HELMETS[MAX_SEATS] = {1, 4, 2, 7, 9, 5, 11, 8};

static const Skill STAND_IN_SKILL = SKILL_NORMAL;

static int first_of_kind(const Lobby *lobby, SeatKind kind)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (lobby->seats[seat].kind == kind) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void empty_seat(Seating *seating, int seat)
{
    seating->lobby->seats[seat] = (Seat){.kind = SEAT_EMPTY};
    seating->vacated |= (uint8_t)(1U << seat);
}

static void sit(Seating *seating, int index, int machine, int member)
{
    const Machine *owner = &seating->machines[machine];
    const char *name = owner->party.members[member].name;
    Seat *seat = &seating->lobby->seats[index];
    const Card held = seat->kind == SEAT_BOT ? (Card){0} : seat->card;
    *seat = (Seat){SEAT_PERSON,
                   .machine = machine,
                   .member = member,
                   .ready = owner->party.ready,
                   .ping_ms = seat->ping_ms,
                   .skill = STAND_IN_SKILL,
                   .card = card_updated(held, owner->party.members[member].card)};
    if (!utf8_is_blank(name)) {
        memcpy(seat->name, name, sizeof seat->name);
    } else {
        snprintf(seat->name, sizeof seat->name, "Player %c", '1' + index);
    }
    seating->claims[index].token = owner->token;
    memcpy(seating->claims[index].name, name, PLAYER_NAME_SIZE);
}

static bool wants_seat(const Seating *seating, int machine, int member)
{
    return seating->machines[machine].party.members[member].present &&
           lobby_seat_of(seating->lobby, machine, member) == NO_SEAT;
}

/* Follows every change, so that someone who is watching gets the first seat to come free. */
static void seat_the_waiting(Seating *seating)
{
    for (int machine = 0; machine <= MAX_CLIENTS; machine++) {
        for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
            const int empty = first_of_kind(seating->lobby, SEAT_EMPTY);
            const int seat = empty != NO_SEAT ? empty : first_of_kind(seating->lobby, SEAT_BOT);
            if (seat != NO_SEAT && wants_seat(seating, machine, member)) {
                sit(seating, seat, machine, member);
            }
        }
    }
}

static bool is_kept_for(const Seating *seating, int seat, int machine, int member, bool by_token)
{
    const Machine *owner = &seating->machines[machine];
    const Claim *claim = &seating->claims[seat];
    if (seating->lobby->seats[seat].kind != SEAT_AWAY) {
        return false;
    }
    return by_token ? claim->token == owner->token && seating->lobby->seats[seat].member == member
                    : strcmp(claim->name, owner->party.members[member].name) == 0;
}

static void reclaim(Seating *seating, int machine, bool by_token)
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        for (int seat = 0; seat < MAX_SEATS && wants_seat(seating, machine, member); seat++) {
            if (is_kept_for(seating, seat, machine, member, by_token)) {
                sit(seating, seat, machine, member);
            }
        }
    }
}

void seating_arrive(Seating *seating, int machine, uint64_t token, const Party *party)
{
    seating->machines[machine].token = token;
    seating_set_party(seating, machine, party);
}

bool seating_has_room(const Seating *seating, int machine, uint64_t token, const Party *party)
{
    Lobby lobby = *seating->lobby;
    Seating trial = *seating;
    trial.lobby = &lobby;
    seating_arrive(&trial, machine, token, party);
    bool left_standing = false;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        left_standing |= wants_seat(&trial, machine, member);
    }
    return !left_standing || lobby_first_seat(&lobby, machine) != NO_SEAT;
}

void seating_set_party(Seating *seating, int machine, const Party *party)
{
    seating->machines[machine].party = party_printable(party);
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = lobby_seat_of(seating->lobby, machine, member);
        if (seat != NO_SEAT && party->members[member].present) {
            sit(seating, seat, machine, member);
        } else if (seat != NO_SEAT) {
            empty_seat(seating, seat);
        }
    }
    reclaim(seating, machine, true);
    reclaim(seating, machine, false);
    seat_the_waiting(seating);
}

void seating_depart(Seating *seating, int machine, bool keep_seats)
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS && keep_seats; member++) {
        const int index = lobby_seat_of(seating->lobby, machine, member);
        if (index != NO_SEAT) {
            Seat *seat = &seating->lobby->seats[index];
            seat->kind = SEAT_AWAY;
            seat->ready = true;
            seat->ping_ms = 0;
        }
    }
    seating_set_party(seating, machine, &(Party){0});
}

bool seating_add_bot(Seating *seating, Skill skill)
{
    const int index = first_of_kind(seating->lobby, SEAT_EMPTY);
    if (index == NO_SEAT) {
        return false;
    }
    Seat *seat = &seating->lobby->seats[index];
    *seat = (Seat){SEAT_BOT, .ready = true, .skill = skill, .card.helmet = BOT_HELMETS[index]};
    snprintf(seat->name, sizeof seat->name, "%s", CALLSIGNS[index]);
    return true;
}

void seating_vacate(Seating *seating, int seat)
{
    empty_seat(seating, seat);
    seat_the_waiting(seating);
}

void seating_clear_away(Seating *seating)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seating->lobby->seats[seat].kind == SEAT_AWAY) {
            seating_vacate(seating, seat);
        }
    }
}
