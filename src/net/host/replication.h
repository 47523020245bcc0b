/* Keeps each guest's copy of the lobby, the level and the frames up to date. Only a small window is
 * queued for a guest, and more is sent as its link drains. */
#pragma once

#include "net/host/host.h"

/* Once a tick, after the frame is sealed. */
void replication_tick(Host *host);

/* A chore for a Host that is too busy to tick. */
void replication_keep_alive(void *data);

/* Sends whatever is left, and closes every guest's link. */
void replication_finish(Host *host);
