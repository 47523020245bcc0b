/* Who is in a game and what they will play. The host owns it, and every machine has a copy. */
#pragma once

#include "bots/bots.h"
#include "game/roster.h"
#include "net/card.h"

enum {
    MAX_LOCAL_PLAYERS = 4,
    NO_MACHINE = -1,
    HOST_MACHINE = 0,
    MAX_CLIENTS = 8, /* machines 1 to 8 */
    JOIN_CODE_SIZE = 32,
};

typedef struct {
    bool present;
    char name[PLAYER_NAME_SIZE]; /* empty for "Player N", numbered by seat */
    Card card;
} PartyMember;

/* The people at one machine. */
typedef struct {
    PartyMember members[MAX_LOCAL_PLAYERS];
    bool ready;
} Party;

typedef enum {
    SEAT_EMPTY,
    SEAT_PERSON,
    SEAT_BOT,
    SEAT_AWAY, /* a person dropped out of this match, and a bot stands in until they are back */
} SeatKind;

typedef struct {
    SeatKind kind;
    char name[PLAYER_NAME_SIZE]; /* printable, and never empty in a taken seat */
    int machine, member;         /* of a person */
    bool ready;
    int ping_ms;
    Skill skill; /* of a bot */
    Card card;
} Seat;

typedef enum {
    STAGE_LOBBY,
    STAGE_PLAY,
    STAGE_RESULTS,
} MatchStage;

typedef struct {
    Seat seats[MAX_SEATS];
    Rules rules; /* for the next match, before lobby_rules() deals the cards in */
    MatchStage stage;
    int client_count; /* those that only watch included */
    bool paused;
    int paused_by; /* a seat, or NO_SEAT */
    bool needs_code;
} Lobby;

/* The seat of one of a machine's people, or NO_SEAT. */
int lobby_seat_of(const Lobby *lobby, int machine, int member);

/* The seat of the first of a machine's people to have one, or NO_SEAT. */
int lobby_first_seat(const Lobby *lobby, int machine);

int lobby_count(const Lobby *lobby, SeatKind kind);
int lobby_seats_taken(const Lobby *lobby);

/* Whether a person at a client's machine sits there. */
bool seat_has_guest(const Seat *seat);

Roster lobby_roster(const Lobby *lobby);

/* Does nothing out of play, or for a client with no seat. */
void lobby_set_paused(Lobby *lobby, int machine, bool paused);

/* A copy whose names are safe to print or draw. */
Party party_printable(const Party *party);

bool party_equal(const Party *a, const Party *b);
