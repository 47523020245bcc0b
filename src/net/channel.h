/* Messages over a Link. */
#pragma once

#include "net/match.h"
#include "net/message.h"

typedef struct {
    Link *link; /* NULL once closed */
    NetStats *stats;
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

Received channel_receive(Channel *channel, Message *message);

/* Nothing leaves until channel_flush(), so that a tick's messages share a packet. */
void channel_send(Channel *channel, const Message *message);
void channel_flush(Channel *channel);

/* Bytes sent that are not yet on their way. */
size_t channel_backlog(const Channel *channel);

/* Flushes and closes. Safe on a closed or zeroed channel, as is channel_part(). */
void channel_close(Channel *channel);

/* Says goodbye, and closes. */
void channel_part(Channel *channel, Goodbye reason);
