/* Links in memory, on a simulated clock, with the faults of a real network. */
#pragma once

#include "base/link.h"

/* The same in both directions. Zeroed, it is perfect. */
typedef struct {
    int delay_ms, jitter_ms;
    int stall_ms, stall_period_ms; /* nothing gets through at the end of each period */
    int largest_read;              /* 1 splits reads at every byte, and 0 sets no limit */

    /* Without `udp` there are no datagrams. A lost part of the stream comes late, as TCP's does,
     * and holds up all that follows it. Jitter reorders datagrams. */
    bool udp;
    float loss, doubling; /* as shares of packets */
} Line;

/* Makes two ends, each to be closed by its owner. `now_ms` must outlive them. */
void cable_lay(Line line, uint64_t seed, const double *now_ms, Link *ends[2]);

/* From now on nothing gets through either way, and neither end is told. */
void cable_cut(Link *end);

/* Stops the datagrams that this end sends, or lets them through again. */
void cable_block_datagrams(Link *end, bool blocked);

/* How many this end has sent, blocked and lost ones included. */
int cable_datagrams_sent(Link *end);
