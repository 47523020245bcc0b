#include "net/lobby.h"

#include <string.h>

#include "base/utf8.h"

int lobby_seat_of(const Lobby *lobby, int machine, int member)
{
    for (int index = 0; index < MAX_SEATS; index++) {
        const Seat *seat = &lobby->seats[index];
        if (seat->kind == SEAT_PERSON && seat->machine == machine && seat->member == member) {
            return index;
        }
    }
    return NO_SEAT;
}

int lobby_count(const Lobby *lobby, SeatKind kind)
{
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        count += lobby->seats[seat].kind == kind;
    }
    return count;
}

int lobby_seats_taken(const Lobby *lobby)
{
    return MAX_SEATS - lobby_count(lobby, SEAT_EMPTY);
}

bool seat_has_guest(const Seat *seat)
{
    return seat->kind == SEAT_PERSON && seat->machine != HOST_MACHINE;
}

Roster lobby_roster(const Lobby *lobby)
{
    Roster roster = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        memcpy(roster.seats[seat].name, lobby->seats[seat].name, PLAYER_NAME_SIZE);
        roster.seats[seat].is_bot = lobby->seats[seat].kind == SEAT_BOT;
        roster.seats[seat].is_guest = seat_has_guest(&lobby->seats[seat]);
        roster.seats[seat].tcp_only = lobby->seats[seat].tcp_only;
        roster.seats[seat].ping_ms = lobby->seats[seat].ping_ms;
        roster.seats[seat].loss_percent = lobby->seats[seat].loss_percent;
    }
    return roster;
}

int lobby_first_seat(const Lobby *lobby, int machine)
{
    int seat = NO_SEAT;
    for (int member = 0; member < MAX_LOCAL_PLAYERS && seat == NO_SEAT; member++) {
        seat = lobby_seat_of(lobby, machine, member);
    }
    return seat;
}

const Watcher *lobby_watcher(const Lobby *lobby, int machine)
{
    const bool watches = machine > HOST_MACHINE && lobby->watchers[machine - 1].name[0];
    return watches ? &lobby->watchers[machine - 1] : NULL;
}

const char *lobby_machine_name(const Lobby *lobby, int machine)
{
    const int seat = lobby_first_seat(lobby, machine);
    const Watcher *watcher = lobby_watcher(lobby, machine);
    if (seat != NO_SEAT) {
        return lobby->seats[seat].name;
    }
    return watcher ? watcher->name : "";
}

Party party_printable(const Party *party)
{
    Party clean = {.ready = party->ready, .watches = party->watches};
    for (int index = 0; index < MAX_LOCAL_PLAYERS; index++) {
        const PartyMember *member = &party->members[index];
        clean.members[index].present = member->present;
        clean.members[index].card = member->present ? member->card : (Card){0};
        /* The first name stands for the machine, even if nobody at it plays. */
        utf8_copy_printable(clean.members[index].name, PLAYER_NAME_SIZE,
                            member->present || index == 0 ? member->name : "");
    }
    return clean;
}

bool party_wants_seats(const Party *party)
{
    bool anyone = false;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        anyone |= party->members[member].present;
    }
    return anyone && !party->watches;
}

bool party_equal(const Party *a, const Party *b)
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        if (a->members[member].present != b->members[member].present ||
            !card_equal(a->members[member].card, b->members[member].card) ||
            strcmp(a->members[member].name, b->members[member].name) != 0) {
            return false;
        }
    }
    return a->ready == b->ready && a->watches == b->watches;
}
