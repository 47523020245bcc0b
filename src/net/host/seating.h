/* Who sits where, which the host decides. */
#pragma once

#include "net/lobby.h"

typedef struct {
    uint64_t token;
    Party party; /* empty while the machine is not connected */
} Machine;

/* Identifies the owner of a SEAT_AWAY when they come back. */
typedef struct {
    uint64_t token;
    char name[PLAYER_NAME_SIZE]; /* as they gave it, so it may be empty */
} Claim;

typedef struct {
    Lobby *lobby;
    Machine machines[1 + MAX_CLIENTS];
    Claim claims[MAX_SEATS];
    /* A bit for each seat emptied since the last frame, whose next owner starts with no score. */
    uint8_t vacated;
} Seating;

/* A machine connects. Its people, and any who join it later, get back the seats kept for its token,
 * or else for their names. */
void seating_arrive(Seating *seating, int machine, uint64_t token, const Party *party);

/* Whether seating_arrive() would seat any of the party, or it asks for no seat. */
bool seating_has_room(const Seating *seating, int machine, uint64_t token, const Party *party);

void seating_set_party(Seating *seating, int machine, const Party *party);

/* A machine is gone. With `keep_seats`, bots stand in for its people. */
void seating_depart(Seating *seating, int machine, bool keep_seats);

/* False if every seat is taken. */
bool seating_add_bot(Seating *seating, Skill skill);

/* For a bot's or a stand-in's seat. */
void seating_vacate(Seating *seating, int seat);

void seating_clear_away(Seating *seating);
