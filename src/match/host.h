/* The machine that decides: it seals one frame a tick, and plays it. */
#pragma once

#include "match/seating.h"
#include "match/session.h"

typedef struct {
    Session *session;
    Seating seating;
} Host;

Host *host_create(Session *session);
void host_destroy(Host *host);

/* These do what their namesakes in match.h promise. */
void host_tick(Host *host, const Input inputs[MAX_LOCAL_PLAYERS]);
void host_set_level(Host *host, Level *level);
void host_start(Host *host, const Rules *rules);
void host_return_to_lobby(Host *host);
void host_set_paused(Host *host, int machine, bool paused);
void host_kick(Host *host, int seat);
