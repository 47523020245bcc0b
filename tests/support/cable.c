#include "support/cable.h"

#include <stddef.h>
#include <string.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/scalar.h"
#include "support/check.h"

enum {
    SOCKET_BUFFER = 16 * 1024, /* what is unread beyond this is the sender's backlog */
    MAX_BACKLOG = 1024 * 1024,
    LEAST_RETRANSMISSION_MS = 40, /* besides a round trip: the packets that show up the gap */
    MOST_IN_FLIGHT = 128,
};

typedef struct {
    int end; /* in the sender's bytes */
    double due_ms;
} Parcel;

typedef struct {
    double due_ms;
    int size;
    uint8_t bytes[LARGEST_DATAGRAM];
} Packet;

typedef struct Cable Cable;

/* An end, and all that it has sent. */
typedef struct End {
    Link link;
    Cable *cable;
    struct End *peer;
    Bytes sent;
    Parcel *parcels;
    int parcel_count, parcel_capacity;
    int parcels_due, bytes_read;
    bool closed;
    DatagramLink datagrams;
    Packet *packets; /* in no order */
    int packet_count, packet_capacity, datagrams_sent;
    bool blocked;
} End;

struct Cable {
    Line line;
    Rng rng;
    const double *now_ms;
    bool cut;
    End ends[2];
};

static double due_time(Cable *cable)
{
    const Line *line = &cable->line;
    const double due =
        *cable->now_ms + line->delay_ms + rng_below(&cable->rng, line->jitter_ms + 1);
    const int until_period =
        line->stall_ms > 0 ? line->stall_period_ms - (int)due % line->stall_period_ms : 0;
    return until_period <= line->stall_ms ? due + until_period : due;
}

static bool happens(Cable *cable, float chance)
{
    return chance > 0 && rng_chance(&cable->rng, chance);
}

static double retransmission_time(Cable *cable)
{
    double ms = 0;
    while (happens(cable, cable->line.loss)) {
        ms += 2 * cable->line.delay_ms + LEAST_RETRANSMISSION_MS;
    }
    return ms;
}

static int end_receive(Link *link, uint8_t *buffer, int size)
{
    Cable *cable = ((End *)link)->cable;
    End *peer = ((End *)link)->peer;
    while (!cable->cut && peer->parcels_due < peer->parcel_count &&
           peer->parcels[peer->parcels_due].due_ms <= *cable->now_ms) {
        peer->parcels_due++;
    }
    const int arrived = peer->parcels_due > 0 ? peer->parcels[peer->parcels_due - 1].end : 0;
    int count = mini(size, arrived - peer->bytes_read);
    if (count == 0) {
        const bool is_over = peer->closed && !cable->cut && arrived == peer->sent.size;
        return is_over ? LINK_CLOSED : 0;
    }
    if (cable->line.largest_read > 0) {
        count = mini(count, 1 + rng_below(&cable->rng, cable->line.largest_read));
    }
    memcpy(buffer, peer->sent.data + peer->bytes_read, (size_t)count);
    peer->bytes_read += count;
    return count;
}

static size_t end_backlog(Link *link)
{
    const End *end = (End *)link;
    return (size_t)maxi(end->sent.size - end->bytes_read - SOCKET_BUFFER, 0);
}

/* It arrives in two parts, so that a message can straddle two ticks. */
static bool end_send(Link *link, const uint8_t *bytes, size_t size)
{
    End *end = (End *)link;
    assert_true(end_backlog(link) + size <= MAX_BACKLOG);
    const int split = end->sent.size + rng_below(&end->cable->rng, (int)size + 1);
    bytes_append(&end->sent, bytes, (int)size);
    RESERVE(end->parcels, end->parcel_capacity, end->parcel_count + 2);
    end->parcels[end->parcel_count++] = (Parcel){split, due_time(end->cable)};
    const double late_ms = retransmission_time(end->cable);
    end->parcels[end->parcel_count++] = (Parcel){end->sent.size, due_time(end->cable) + late_ms};
    return true;
}

static void end_close(Link *link)
{
    End *end = (End *)link;
    Cable *cable = end->cable;
    assert_false(end->closed);
    end->closed = true;
    if (end->peer->closed) {
        for (int side = 0; side < 2; side++) {
            bytes_free(&cable->ends[side].sent);
            free(cable->ends[side].parcels);
            free(cable->ends[side].packets);
        }
        free(cable);
    }
}

static End *end_of(DatagramLink *link)
{
    return (End *)((char *)link - offsetof(End, datagrams));
}

/* Everything is let through, so that tests show what the game itself does with a wrong token. */
static void datagram_set_token(DatagramLink *link, uint64_t token)
{
    (void)link;
    (void)token;
}

/* The two ends' clocks differ, and one soon wraps. */
static uint32_t clock_at(const End *end, double ms)
{
    return (uint32_t)ms + (end == end->cable->ends ? 12345 : UINT32_MAX - 3000);
}

static uint32_t datagram_now_ms(DatagramLink *link)
{
    return clock_at(end_of(link), *end_of(link)->cable->now_ms);
}

static int datagram_receive(DatagramLink *link, uint8_t buffer[LARGEST_DATAGRAM],
                            uint32_t *arrived_ms)
{
    const End *end = end_of(link);
    End *peer = end->peer;
    Packet *first = NULL;
    for (int i = 0; i < peer->packet_count && !end->cable->cut; i++) {
        if (peer->packets[i].due_ms <= (first ? first->due_ms : *end->cable->now_ms)) {
            first = &peer->packets[i];
        }
    }
    if (!first) {
        return 0;
    }
    const int size = first->size;
    memcpy(buffer, first->bytes, (size_t)size);
    *arrived_ms = clock_at(end, first->due_ms);
    *first = peer->packets[--peer->packet_count];
    return size;
}

static void datagram_send(DatagramLink *link, const uint8_t *bytes, int size)
{
    End *end = end_of(link);
    Cable *cable = end->cable;
    assert_in_range(size, 1, LARGEST_DATAGRAM);
    end->datagrams_sent++;
    if (end->blocked || end->packet_count >= MOST_IN_FLIGHT || happens(cable, cable->line.loss)) {
        return;
    }
    for (int left = 1 + happens(cable, cable->line.doubling); left > 0; left--) {
        RESERVE(end->packets, end->packet_capacity, end->packet_count + 1);
        Packet *packet = &end->packets[end->packet_count++];
        *packet = (Packet){due_time(cable), .size = size};
        memcpy(packet->bytes, bytes, (size_t)size);
    }
}

void cable_lay(Line line, uint64_t seed, const double *now_ms, Link *ends[2])
{
    Cable *cable = NEW_ARRAY(Cable, 1);
    *cable = (Cable){line, rng_seeded(seed), .now_ms = now_ms};
    for (int side = 0; side < 2; side++) {
        End *end = &cable->ends[side];
        *end = (End){{end_receive, end_send, end_backlog, end_close,
                      .datagrams = line.udp ? &end->datagrams : NULL},
                     cable,
                     .peer = &cable->ends[1 - side],
                     .datagrams = {datagram_set_token, datagram_receive, datagram_send,
                                   datagram_now_ms, ~seed}};
        ends[side] = &end->link;
    }
}

void cable_cut(Link *end)
{
    ((End *)end)->cable->cut = true;
}

void cable_block_datagrams(Link *end, bool blocked)
{
    ((End *)end)->blocked = blocked;
}

int cable_datagrams_sent(Link *end)
{
    return ((End *)end)->datagrams_sent;
}
