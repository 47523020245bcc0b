/* One end of a reliable byte stream, whatever carries it. None of these calls ever blocks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LINK_CLOSED = -1,
    PEER_TEXT_SIZE = 16,
    LARGEST_DATAGRAM = 1200, /* bytes, which any VPN carries in one packet */
};

/* Datagrams between the two ends of a Link. They may be lost, doubled or reordered. Each starts
 * with a token, as wire_u64() writes it, that tells which link it belongs to. */
typedef struct DatagramLink DatagramLink;
struct DatagramLink {
    /* Call it once, before any are sent or received. */
    void (*set_token)(DatagramLink *link, uint64_t token);
    /* The size of the next one, or 0, and when it reached this machine. */
    int (*receive)(DatagramLink *link, uint8_t buffer[LARGEST_DATAGRAM], uint32_t *arrived_ms);
    void (*send)(DatagramLink *link, const uint8_t *bytes, int size);
    /* The clock that times arrivals. It wraps. */
    uint32_t (*now_ms)(DatagramLink *link);
    uint64_t secret; /* at the host's end: a random number to use as the token */
};

typedef struct Link Link;
struct Link {
    /* How many bytes it put in `buffer`, which may be none, or LINK_CLOSED. */
    int (*receive)(Link *link, uint8_t *buffer, int size);
    /* Queues all of the bytes. False if the link is closed, or its bounded queue is full. */
    bool (*send)(Link *link, const uint8_t *bytes, size_t size);
    /* Bytes queued and not yet on their way. */
    size_t (*backlog)(Link *link);
    /* Frees the link, once what is queued has had a chance to leave. */
    void (*close)(Link *link);
    /* NULL if there are none. It goes when the link is closed. */
    DatagramLink *datagrams;
    char peer[PEER_TEXT_SIZE]; /* the other end's address without its port, or "" */
};
