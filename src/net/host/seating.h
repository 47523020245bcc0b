/* Who sits where, who watches and who is next, which the host decides. */
#pragma once

#include "net/lobby.h"

enum {
    KEPT_SEAT_TICKS = SECONDS(60) /* after which those in the queue may have it */
};

/* Zeroed while it is not connected. */
typedef struct {
    bool connected;
    Identity identity;
    Party party;
    int64_t ticket; /* its turn in the queue for a seat, or 0 */
} Machine;

/* Identifies the owner of a SEAT_AWAY when they come back. */
typedef struct {
    Identity identity;
    char name[PLAYER_NAME_SIZE]; /* the first that the machine gave, so it may be empty */
    int away_ticks;
} Claim;

typedef struct {
    Lobby *lobby;
    const Rules *played; /* of the match, whenever the lobby is past STAGE_LOBBY */
    Machine machines[1 + MAX_CLIENTS];
    Claim claims[MAX_SEATS];
    int64_t tickets; /* given out */
    /* A bit for each seat emptied since the last frame, whose next owner starts with no score. */
    uint8_t vacated;
} Seating;

/* A machine connects. Its people, and any who join it later, get back the seats that are kept for
 * it. Others take an empty seat, one that has long been kept, a bot's, or if nobody is ahead of
 * them any kept one; or else they queue. */
void seating_arrive(Seating *seating, int machine, Identity identity, const Party *party);

/* Whether, after seating_arrive(), it would have a seat or be one of MAX_WATCHERS. */
bool seating_has_room(const Seating *seating, int machine, Identity identity, const Party *party);

void seating_set_party(Seating *seating, int machine, const Party *party);

/* A machine is gone. With `keep_seats`, bots stand in for its people. */
void seating_depart(Seating *seating, int machine, bool keep_seats);

/* False if every seat is taken. */
bool seating_add_bot(Seating *seating, Skill skill);

/* For a bot's or a stand-in's seat. */
void seating_vacate(Seating *seating, int seat);

void seating_clear_away(Seating *seating);

/* Sends guests to the queue, the last seat first, until there are no more people than the lobby's
 * mode takes. */
void seating_fit_mode(Seating *seating);

/* Once a tick, while others may join. */
void seating_tick(Seating *seating);
