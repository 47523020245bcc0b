/* What the host sends. Nothing is queued for a guest beyond a small window: each has its own place
 * in the level and in the frames, and is sent more as its link drains. */
#pragma once

#include "match/host.h"

/* Once a tick, after the frame is sealed. */
void feed_guests(Host *host);

/* Sends whatever is left, and closes every guest's link. */
void feed_farewell(Host *host);
