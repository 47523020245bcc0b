/* A Link's bytes, with copies of the latest in datagrams. Whichever comes first is read, so a lost
 * packet costs a tick and not a retransmission. Every byte still goes by the link, which is enough
 * where datagrams do not get through. */
#pragma once

#include "net/datagrams/meter.h"
#include "net/match.h"

enum {
    COPIES = 3, /* datagrams that carry each byte, unless it is known to have arrived */
};

/* Start it zeroed but for `stats`. */
typedef struct {
    NetStats *stats;
    bool has_token, is_host;
    uint64_t token;
    Meter meter;

    int64_t sent, acknowledged;
    int64_t sent_before[COPIES];  /* `sent` before each of the last few ticks, latest first */
    uint8_t recent[LARGEST_COPY]; /* ends with the last byte sent */
    int held, held_ticks;         /* bytes at the end of those that the link has yet to be given */
    bool peer_has_gap;
    int ticks_since_datagram;

    int64_t received, received_by_link;
    int64_t peer_sent;
    uint8_t early[4 * LARGEST_COPY]; /* came in datagrams, and are yet to be read */
    int early_size;
} Stream;

/* Starts the copies, if the link has datagrams and they have not been started. A host sends them
 * only while it is getting some. */
void stream_use_datagrams(Stream *stream, Link *link, uint64_t token, bool is_host);

/* As Link.receive. */
int stream_receive(Stream *stream, Link *link, uint8_t *buffer, int size);

/* Call it once a tick, even with no bytes. False if the link would not take them. */
bool stream_send(Stream *stream, Link *link, const uint8_t *bytes, int size);

/* Gives the link any bytes that have so far gone only in datagrams. */
bool stream_flush(Stream *stream, Link *link);

/* Whether datagrams are getting through both ways. */
bool stream_has_datagrams(const Stream *stream, Link *link);
