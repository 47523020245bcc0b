/* A line's ping and loss, from the datagrams that cross it. Start it zeroed. */
#pragma once

#include "net/datagrams/datagram.h"

enum {
    LOSS_WINDOW = 512, /* datagrams */
    PING_WINDOW = 31,
    LONGEST_PING_MS = 9999,
};

typedef struct {
    uint16_t next_sequence;
    Probe newest;              /* of those that have come */
    uint32_t newest_ms;        /* when it did */
    bool arrived[LOSS_WINDOW]; /* a ring, by sequence */
    int expected;              /* how many of those count; 0 until one has come */
    int pings[PING_WINDOW];    /* a ring */
    int ping_count, next_ping;
} Meter;

/* For the next datagram to be sent. */
Probe meter_probe(Meter *meter, uint32_t now_ms);

/* True if it is the newest so far. */
bool meter_take(Meter *meter, Probe probe, uint32_t arrived_ms);

/* Whether a datagram has come lately. */
bool meter_is_hearing(const Meter *meter, uint32_t now_ms);

/* Whether they are getting through both ways. The two below mean something only if so. */
bool meter_is_two_way(const Meter *meter, uint32_t now_ms);

/* The median round trip, less the time that datagrams waited at either end. */
int meter_ping_ms(const Meter *meter);

/* Of the direction that loses more. */
int meter_loss_percent(const Meter *meter);
