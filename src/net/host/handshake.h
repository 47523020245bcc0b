/* New connections, until they have said hello and been let in or refused. */
#pragma once

#include "net/host/host.h"

void handshake_open(Host *host, const char *code);

/* With MAX_CALLERS waiting, the oldest makes way, so silent ones cannot keep a player out. */
void handshake_add_caller(Host *host, Link *link);

/* Once a tick. */
void handshake_answer(Host *host);

void handshake_close(Host *host);
