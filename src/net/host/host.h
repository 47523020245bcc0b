/* The machine that decides: it seals one frame a tick, and plays it. host.c has the game,
 * handshake.c lets machines in, guests.c listens to them and host_send.c tells them what has
 * happened. */
#pragma once

#include "net/channel.h"
#include "net/host/frame_log.h"
#include "net/host/input_queue.h"
#include "net/host/seating.h"
#include "net/match_state.h"

enum {
    MAX_CALLERS = 16,
    PING_SAMPLES = 7,
};

/* How much a guest has been told. */
typedef struct {
    int lobby_serial, level_serial, stage_serial;
    int level_bytes;
    bool in_round; /* it has had a START, and has an END to come */
    FrameCursor cursor;
    int clogged_ticks;
} SendCursor;

/* A client, as the host sees it. */
typedef struct {
    Channel channel; /* closed in a free place */
    int machine;
    int allowance; /* of messages, topped up every tick */
    bool playing;  /* false while it catches up with a round, and bots mind its seats */
    InputQueue inputs;
    SendCursor cursor;
    int round_trips[PING_SAMPLES]; /* the latest, going round, in ticks */
    int event_filter;
} Guest;

typedef struct {
    MatchState *state;
    Seating seating;
    uint16_t clock;   /* ticks, wrapping */
    int stage_serial; /* changes with every start, and every return to the lobby */
    uint8_t seated;   /* in the last frame */
    FrameLog log;
    Bytes packed_level; /* empty until a guest needs it */

    bool open;
    char code[JOIN_CODE_SIZE];
    Channel callers[MAX_CALLERS]; /* connected, but yet to say hello */
    int next_caller;
    Guest guests[MAX_CLIENTS]; /* machine 1 first */

    Lobby announced; /* as notices last had it */
    Bytes published; /* as guests are sent it */
    int lobby_serial;
} Host;

Host *host_create(MatchState *state);
void host_destroy(Host *host);

/* These do what their namesakes in match.h promise. */
void host_tick(Host *host, const Input inputs[MAX_LOCAL_PLAYERS]);
void host_set_level(Host *host, Level *level);
void host_start(Host *host, const Rules *rules);
void host_return_to_lobby(Host *host);
void host_kick(Host *host, int seat);
