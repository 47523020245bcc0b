/* Messages over a Link. */
#pragma once

#include "net/datagrams/stream.h"
#include "net/message.h"

typedef struct {
    Link *link; /* NULL once closed */
    Stream stream;
    uint8_t inbox[LARGEST_MESSAGE];
    int inbox_start, inbox_end;
    Bytes outbox;
    bool jammed;      /* something could not be sent, so nothing after it may be */
    int silent_ticks; /* since a whole message came; its owner counts them */
} Channel;

typedef enum {
    RECEIVED_NOTHING,
    RECEIVED_MESSAGE,
    RECEIVED_NONSENSE,
    RECEIVED_CLOSE,
} Received;

/* Takes over the link, and counts its bytes in `stats`. */
void channel_open(Channel *channel, Link *link, NetStats *stats);

/* A host's: tells the client a token, with which both then send copies in datagrams. */
void channel_offer_datagrams(Channel *channel);

/* A client's, on being told the token. */
void channel_accept_datagrams(Channel *channel, uint64_t token);

Received channel_receive(Channel *channel, Message *message);

/* Nothing leaves until channel_flush(), so that a tick's messages share a packet. Call that
 * once a tick, even with nothing to send. */
void channel_send(Channel *channel, const Message *message);
void channel_flush(Channel *channel);

/* Tells the other end that this one is still there, while it is too busy to tick. */
void channel_keep_alive(Channel *channel);

/* Bytes sent that are not yet on their way. */
size_t channel_backlog(const Channel *channel);

/* Flushes and closes. Safe on a closed or zeroed channel, as is channel_part(). */
void channel_close(Channel *channel);

/* Says goodbye, and closes. */
void channel_part(Channel *channel, Goodbye reason);
