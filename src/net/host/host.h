/* The machine that decides: it seals one frame a tick, and plays it. host.c has the game,
 * handshake.c lets machines in, guests.c listens to them and replication.c tells them what has
 * happened. */
#pragma once

#include "net/channel.h"
#include "net/host/access.h"
#include "net/host/frame_log.h"
#include "net/host/input_queue.h"
#include "net/host/ledger.h"
#include "net/host/pausing.h"
#include "net/host/seating.h"
#include "net/match_sim.h"

enum {
    MAX_CALLERS = 16,
    PING_SAMPLES = 7,
};

/* How much a guest has been told. */
typedef struct {
    int lobby_serial, level_serial, stage_serial;
    int level_bytes;
    int64_t chat_lines;
    bool in_round; /* it has had a START, and has an END to come */
    FrameCursor frames;
    int clogged_ticks; /* in a row, with no room to send */
} SentSoFar;

/* A client, as the host sees it. */
typedef struct {
    Channel channel; /* closed if the slot is free */
    int machine;
    int allowance; /* of messages, topped up every tick */
    bool playing;  /* false while it catches up with a round, and bots play its seats */
    int vote;      /* on the ballot, or NO_VOTE */
    ChatLimit chat_limit;
    InputQueue inputs;
    SentSoFar sent;
    int round_trips[PING_SAMPLES]; /* in ticks, the latest first */
    int round_trip_count;
} Guest;

typedef struct {
    MatchSim *sim;
    Seating seating;
    Pausing pausing;
    Ledger ledger;
    uint16_t clock;   /* ticks, wrapping */
    int stage_serial; /* changes with every start, and every return to the lobby */
    uint8_t seated;   /* in the last frame */
    FrameLog log;
    Bytes packed_level; /* empty until a guest needs it */

    bool open;
    char code[JOIN_CODE_SIZE];
    Access access;
    Channel callers[MAX_CALLERS]; /* connected, but yet to say hello */
    int next_caller;
    Guest guests[MAX_CLIENTS]; /* machine 1 first */

    Lobby announced; /* the lobby when notices were last made */
    Bytes published; /* the lobby as guests are sent it */
    int lobby_serial;
} Host;

Host *host_create(MatchSim *sim);
void host_destroy(Host *host);

/* These do what their namesakes in match.h promise. */
void host_tick(Host *host, const Input inputs[MAX_LOCAL_PLAYERS]);
void host_set_level(Host *host, Level *level);
void host_start(Host *host, const Rules *rules);
void host_return_to_lobby(Host *host);
void host_kick(Host *host, int seat);
void host_expel(Host *host, int machine, bool ban);
void host_set_ballot(Host *host, const Ballot *ballot);

/* Adds a line to the chat, under the name of that member of the machine's party. */
void host_hear(Host *host, int machine, int member, const char *text);
