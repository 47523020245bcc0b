/* Who is in a game and what they will play. The host owns it, and every machine has a copy. */
#pragma once

#include "bots/bots.h"
#include "game/roster.h"
#include "net/card.h"

enum {
    MAX_LOCAL_PLAYERS = 4,
    NO_MACHINE = -1,
    HOST_MACHINE = 0,
    MAX_WATCHERS = 8,                       /* machines that are let in with no seat */
    MAX_CLIENTS = MAX_SEATS + MAX_WATCHERS, /* machines count from 1 */
    MAX_BALLOT = 3,
    BALLOT_TEXT_SIZE = 64,
    NO_VOTE = -1,
    GUEST_PAUSE_SECONDS = 60, /* that each guest may use in a match */
    MOST_EVENING_MATCHES = 999,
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
    bool watches; /* they want no seats */
} Party;

/* How a host knows a machine again. Both are random. */
typedef struct {
    uint64_t run;   /* the same for as long as the program runs */
    uint64_t owner; /* the same whenever it is started with those settings */
} Identity;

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
    int pause_seconds;         /* that a guest has left */
    int ping_ms, loss_percent; /* of a guest */
    bool tcp_only; /* its UDP does not get through, so loss is unknown and the ping is rough */
    Skill skill;   /* of a bot */
    Card card;
} Seat;

/* A client with no seat, or with someone at it who waits for one. */
typedef struct {
    char name[PLAYER_NAME_SIZE]; /* empty for any other */
    int place;                   /* in the queue for a seat, from 1; 0 if it only watches */
} Watcher;

/* What a server offers as the next match. Each machine has one vote. */
typedef struct {
    int count;
    char choices[MAX_BALLOT][BALLOT_TEXT_SIZE];
    int votes[MAX_BALLOT];
} Ballot;

typedef enum {
    STAGE_LOBBY,
    STAGE_PLAY,
    STAGE_RESULTS,
} MatchStage;

/* Who has won what since the game was opened, in every mode that has rivals. */
typedef struct {
    int matches; /* played to their end */
    int wins[MAX_SEATS];
} Evening;

typedef struct {
    Seat seats[MAX_SEATS];
    Watcher watchers[MAX_CLIENTS]; /* machine 1 first */
    Rules rules;                   /* for the next match, before lobby_rules() deals the cards in */
    MatchStage stage;
    Evening evening;
    int client_count; /* those that only watch included */
    bool paused;
    int paused_by; /* a seat, or NO_SEAT */
    bool needs_code;
    Ballot ballot;
    int seconds_left; /* until a host that runs itself moves on, or 0 */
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

/* That of its first seat, or else as a watcher; "" if it is not in the game. */
const char *lobby_machine_name(const Lobby *lobby, int machine);

/* The machine's entry among the watchers, or NULL. */
const Watcher *lobby_watcher(const Lobby *lobby, int machine);

/* A copy whose names are safe to print or draw. */
Party party_printable(const Party *party);

bool party_wants_seats(const Party *party);

bool party_equal(const Party *a, const Party *b);
