/* One end of a reliable byte stream, whatever carries it. None of these calls ever blocks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LINK_CLOSED = -1,
    PEER_TEXT_SIZE = 16,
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
    char peer[PEER_TEXT_SIZE]; /* the other end's address without its port, or "" */
};
