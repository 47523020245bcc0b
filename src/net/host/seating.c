#include "net/host/seating.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "game/modes/modes.h"
#include "net/host/naming.h"
#include "net/lineup.h"

static const char *const CALLSIGNS[MAX_SEATS] = {"Vex",   "Juno", "Rook", "Nova",
                                                 "Flint", "Echo", "Wren", "Zed"};

static const uint8_t BOT_HELMETS[MAX_SEATS] = {1, 4, 2, 7, 9, 5, 11, 8};

static const Skill STAND_IN_SKILL = SKILL_NORMAL;

/* Once a match has begun, a seat brings its team with it. */
static int seat_to_fill(const Seating *seating, SeatKind kind)
{
    const Lobby *lobby = seating->lobby;
    return lineup_fairest_seat(lobby, lobby->stage == STAGE_LOBBY ? &(Rules){0} : seating->played,
                               kind);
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
    char numbered[PLAYER_NAME_SIZE];
    snprintf(numbered, sizeof numbered, "Player %c", '1' + index);
    if (machine != HOST_MACHINE) {
        /* Its name as a watcher is not a rival to this one. */
        seating->lobby->watchers[machine - 1] = (Watcher){0};
    }
    name_uniquely(seating->lobby, seat->name, utf8_is_blank(name) ? numbered : name);
    seating->claims[index] = (Claim){.identity = owner->identity};
    memcpy(seating->claims[index].name, owner->party.members[0].name, PLAYER_NAME_SIZE);
}

static bool plays(const Party *party, int member)
{
    return party->members[member].present && !party->watches;
}

static bool wants_seat(const Seating *seating, int machine, int member)
{
    return plays(&seating->machines[machine].party, member) &&
           lobby_seat_of(seating->lobby, machine, member) == NO_SEAT;
}

/* The first at the machine who wants a seat, or -1. */
static int waiting_member(const Seating *seating, int machine)
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        if (wants_seat(seating, machine, member)) {
            return member;
        }
    }
    return -1;
}

/* The seat that has been kept longest, if that is `least_ticks` or more. */
static int longest_kept(const Seating *seating, int least_ticks)
{
    int longest = NO_SEAT;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seating->lobby->seats[seat].kind == SEAT_AWAY &&
            seating->claims[seat].away_ticks >= least_ticks) {
            least_ticks = seating->claims[seat].away_ticks + 1;
            longest = seat;
        }
    }
    return longest;
}

/* Those who were in the queue when a player dropped out leave that player time to reconnect. */
static int seat_on_offer(const Seating *seating, int machine, int newcomer)
{
    const Lobby *lobby = seating->lobby;
    const int most = machine == HOST_MACHINE ? MAX_SEATS : MODES[lobby->rules.mode].most_seats;
    if (lobby_count(lobby, SEAT_PERSON) >= most) {
        return NO_SEAT;
    }
    const bool may_add = lobby_seats_taken(lobby) < most;
    const int offers[] = {may_add ? seat_to_fill(seating, SEAT_EMPTY) : NO_SEAT,
                          longest_kept(seating, KEPT_SEAT_TICKS), seat_to_fill(seating, SEAT_BOT),
                          machine == newcomer ? longest_kept(seating, 0) : NO_SEAT};
    for (int i = 0; i < COUNT_OF(offers); i++) {
        if (offers[i] != NO_SEAT) {
            return offers[i];
        }
    }
    return NO_SEAT;
}

/* Gives a ticket to each machine that has begun to wait, and returns the first in the queue. The
 * host's own people go before all. */
static int head_of_queue(Seating *seating)
{
    int head = NO_MACHINE;
    for (int index = 0; index <= MAX_CLIENTS; index++) {
        Machine *machine = &seating->machines[index];
        if (waiting_member(seating, index) < 0) {
            machine->ticket = 0;
            continue;
        }
        machine->ticket = machine->ticket ? machine->ticket : ++seating->tickets;
        if (head == NO_MACHINE ||
            (head != HOST_MACHINE && machine->ticket < seating->machines[head].ticket)) {
            head = index;
        }
    }
    return head;
}

static int place_in_queue(const Seating *seating, int machine)
{
    int place = 0;
    for (int other = 0; other <= MAX_CLIENTS; other++) {
        const int64_t ticket = seating->machines[other].ticket;
        place += ticket > 0 && ticket <= seating->machines[machine].ticket;
    }
    return place;
}

static void list_watchers(Seating *seating)
{
    Lobby *lobby = seating->lobby;
    for (int index = 1; index <= MAX_CLIENTS; index++) {
        const Machine *machine = &seating->machines[index];
        const char *name = machine->party.members[maxi(waiting_member(seating, index), 0)].name;
        Watcher *watcher = &lobby->watchers[index - 1];
        *watcher = (Watcher){.place = place_in_queue(seating, index)};
        if (machine->connected &&
            (watcher->place > 0 || lobby_first_seat(lobby, index) == NO_SEAT)) {
            name_uniquely(lobby, watcher->name, utf8_is_blank(name) ? "Guest" : name);
        }
    }
}

/* Follows every change, so that whoever has waited longest gets the first seat to come free. */
static void seat_the_waiting(Seating *seating, int newcomer)
{
    for (int machine; (machine = head_of_queue(seating)) != NO_MACHINE;) {
        const int seat = seat_on_offer(seating, machine, newcomer);
        if (seat == NO_SEAT) {
            break;
        }
        if (seating->lobby->seats[seat].kind == SEAT_AWAY) {
            empty_seat(seating, seat);
        }
        sit(seating, seat, machine, waiting_member(seating, machine));
    }
    list_watchers(seating);
}

/* Two copies of the game may share their settings, so after a restart the name must match too. */
static bool is_kept_for(const Seating *seating, int seat, const Machine *machine)
{
    const Claim *claim = &seating->claims[seat];
    return seating->lobby->seats[seat].kind == SEAT_AWAY &&
           (claim->identity.run == machine->identity.run ||
            (claim->identity.owner == machine->identity.owner &&
             strcmp(claim->name, machine->party.members[0].name) == 0));
}

static void reclaim(Seating *seating, int machine, bool by_member)
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        for (int seat = 0; seat < MAX_SEATS && wants_seat(seating, machine, member); seat++) {
            if (is_kept_for(seating, seat, &seating->machines[machine]) &&
                (!by_member || seating->lobby->seats[seat].member == member)) {
                sit(seating, seat, machine, member);
            }
        }
    }
}

static void take_party(Seating *seating, int machine, const Party *party)
{
    seating->machines[machine].party = party_printable(party);
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = lobby_seat_of(seating->lobby, machine, member);
        if (seat != NO_SEAT && plays(party, member)) {
            sit(seating, seat, machine, member);
        } else if (seat != NO_SEAT) {
            empty_seat(seating, seat);
        }
    }
    reclaim(seating, machine, true);
    reclaim(seating, machine, false);
}

void seating_arrive(Seating *seating, int machine, Identity identity, const Party *party)
{
    seating->machines[machine] = (Machine){.connected = true, .identity = identity};
    take_party(seating, machine, party);
    seat_the_waiting(seating, machine);
}

bool seating_has_room(const Seating *seating, int machine, Identity identity, const Party *party)
{
    Lobby lobby = *seating->lobby;
    Seating trial = *seating;
    trial.lobby = &lobby;
    seating_arrive(&trial, machine, identity, party);
    int seatless = 0;
    for (int other = 1; other <= MAX_CLIENTS; other++) {
        seatless += trial.machines[other].connected && lobby_first_seat(&lobby, other) == NO_SEAT;
    }
    return seatless <= MAX_WATCHERS || lobby_first_seat(&lobby, machine) != NO_SEAT;
}

void seating_set_party(Seating *seating, int machine, const Party *party)
{
    take_party(seating, machine, party);
    seat_the_waiting(seating, NO_MACHINE);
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
    seating->machines[machine] = (Machine){0};
    seating_set_party(seating, machine, &(Party){0});
}

bool seating_add_bot(Seating *seating, Skill skill)
{
    const int index = seat_to_fill(seating, SEAT_EMPTY);
    if (index == NO_SEAT) {
        return false;
    }
    Seat *seat = &seating->lobby->seats[index];
    *seat = (Seat){SEAT_BOT, .ready = true, .skill = skill, .card.helmet = BOT_HELMETS[index]};
    name_uniquely(seating->lobby, seat->name, CALLSIGNS[index]);
    return true;
}

void seating_vacate(Seating *seating, int seat)
{
    empty_seat(seating, seat);
    seat_the_waiting(seating, NO_MACHINE);
}

void seating_clear_away(Seating *seating)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seating->lobby->seats[seat].kind == SEAT_AWAY) {
            seating_vacate(seating, seat);
        }
    }
}

void seating_fit_mode(Seating *seating)
{
    const Lobby *lobby = seating->lobby;
    const int most = MODES[lobby->rules.mode].most_seats;
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        if (seat_has_guest(&lobby->seats[seat]) && lobby_count(lobby, SEAT_PERSON) > most) {
            empty_seat(seating, seat);
        }
    }
    seat_the_waiting(seating, NO_MACHINE);
}

void seating_tick(Seating *seating)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seating->lobby->seats[seat].kind == SEAT_AWAY &&
            ++seating->claims[seat].away_ticks == KEPT_SEAT_TICKS) {
            seat_the_waiting(seating, NO_MACHINE);
        }
    }
}
