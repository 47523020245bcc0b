/* What the host sends. Nothing is queued for a guest beyond a small window: each has its own place
 * in the level and in the frames, and is sent more as its link drains. */
#pragma once

#include "net/host/host.h"

/* Once a tick, after the frame is sealed. */
void host_send_all(Host *host);

/* Sends whatever is left, and closes every guest's link. */
void host_send_farewell(Host *host);
