/* New connections, until they have said hello and been let in or refused. */
#pragma once

#include "match/host.h"

void door_open(Host *host, const char *code);

/* With MAX_CALLERS waiting, the oldest makes way, so silent ones cannot keep a player out. */
void door_add_caller(Host *host, Link *link);

/* Once a tick. */
void door_answer(Host *host);

void door_close(Host *host);
