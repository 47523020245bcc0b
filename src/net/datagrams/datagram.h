/* What one datagram says. docs/developing/protocol.md describes the bytes. */
#pragma once

#include "base/bytes.h"
#include "base/link.h"

enum {
    DATAGRAM_HEADER_SIZE = 22,
    LARGEST_COPY = LARGEST_DATAGRAM - DATAGRAM_HEADER_SIZE,
};

/* The part that measures the line. */
typedef struct {
    uint16_t sequence;
    uint16_t clock; /* the sender's, in milliseconds */
    bool hearing;   /* whether it is getting datagrams; if not, the next two mean nothing */
    uint16_t echo;  /* the newest one's clock, plus the time since that arrived */
    int loss_percent;
} Probe;

typedef struct {
    uint64_t token;
    Probe probe;
    uint16_t received; /* bytes that the sender has of the other's stream, wrapping */
    bool has_gap;      /* it knows that more were sent, and cannot go on without them */
    uint32_t offset;   /* of `bytes` in the sender's stream, wrapping */
    int size;
    const uint8_t *bytes;
} Datagram;

/* Appends it to `bytes`. */
void datagram_encode(const Datagram *datagram, Bytes *bytes);

/* False if it is malformed. The result points into `bytes`. */
bool datagram_decode(Datagram *datagram, const uint8_t *bytes, int size);
