#include "net/datagrams/datagram.h"

#include "base/wire.h"

enum {
    IS_HEARING = 1 << 0,
    HAS_GAP = 1 << 1,
    ALL_FLAGS = (1 << 2) - 1,
};

static void wire_offset(Wire *wire, uint32_t *offset)
{
    uint16_t high = (uint16_t)(*offset >> 16);
    uint16_t low = (uint16_t)*offset;
    wire_u16(wire, &high);
    wire_u16(wire, &low);
    *offset = (uint32_t)high << 16 | low;
}

static void wire_header(Wire *wire, Datagram *datagram)
{
    Probe *probe = &datagram->probe;
    int flags = (probe->hearing ? IS_HEARING : 0) | (datagram->has_gap ? HAS_GAP : 0);
    wire_u64(wire, &datagram->token);
    wire_int(wire, &flags, 0, ALL_FLAGS);
    probe->hearing = flags & IS_HEARING;
    datagram->has_gap = flags & HAS_GAP;
    wire_u16(wire, &probe->sequence);
    wire_u16(wire, &probe->clock);
    wire_u16(wire, &probe->echo);
    wire_int(wire, &probe->loss_percent, 0, 100);
    wire_u16(wire, &datagram->received);
    wire_offset(wire, &datagram->offset);
}

void datagram_encode(const Datagram *datagram, Bytes *bytes)
{
    Datagram copy = *datagram;
    Wire wire = wire_writer(bytes);
    wire_header(&wire, &copy);
    bytes_append(bytes, datagram->bytes, datagram->size);
}

bool datagram_decode(Datagram *datagram, const uint8_t *bytes, int size)
{
    *datagram = (Datagram){0};
    Wire wire = wire_reader(bytes, size);
    wire_header(&wire, datagram);
    datagram->bytes = bytes + wire.at;
    datagram->size = size - wire.at;
    return !wire.failed && size <= LARGEST_DATAGRAM;
}
