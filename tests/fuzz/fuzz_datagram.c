/* The input is datagrams, each after a byte that gives its size in fives. They go to a stream whose
 * token is 0, which must read nothing, and send nothing, unless one has that token. */
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "net/datagrams/stream.h"

enum {
    SIZE_UNIT = 5,
    TICK_MS = 17,
};

static struct {
    const uint8_t *bytes; /* of the one that is waiting */
    int size;
    uint32_t now_ms;
    bool had_token;
} line;

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void set_token(DatagramLink *link, uint64_t token)
{
    link->secret = token;
}

static int receive_datagram(DatagramLink *link, uint8_t buffer[LARGEST_DATAGRAM],
                            uint32_t *arrived_ms)
{
    const int size = line.size;
    memcpy(buffer, line.bytes, (size_t)size);
    *arrived_ms = link->now_ms(link);
    line.size = 0;
    return size;
}

static void send_datagram(DatagramLink *link, const uint8_t *bytes, int size)
{
    Datagram datagram;
    require(line.had_token && datagram_decode(&datagram, bytes, size) &&
            datagram.token == link->secret);
}

static uint32_t now_ms(DatagramLink *link)
{
    (void)link;
    return line.now_ms;
}

static int receive_nothing(Link *link, uint8_t *buffer, int size)
{
    (void)link;
    memset(buffer, 0, (size_t)size);
    return 0;
}

static bool send_anything(Link *link, const uint8_t *bytes, size_t size)
{
    return link && bytes && size > 0;
}

static void check_round_trip(const uint8_t *bytes, int size)
{
    Datagram datagram;
    if (datagram_decode(&datagram, bytes, size)) {
        Bytes again = {0};
        datagram_encode(&datagram, &again);
        require(again.size == size && memcmp(again.data, bytes, (size_t)size) == 0);
        bytes_free(&again);
        line.had_token |= datagram.token == 0;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    DatagramLink datagrams = {set_token, receive_datagram, send_datagram, .now_ms = now_ms};
    Link link = {receive_nothing, send_anything, .datagrams = &datagrams};
    NetStats stats = {0};
    Stream stream = {.stats = &stats};
    memset(&line, 0, sizeof line);
    stream_use_datagrams(&stream, &link, 0, true);
    for (int at = 1; at <= (int)size; line.now_ms += TICK_MS) {
        const int length = mini(mini(SIZE_UNIT * data[at - 1], LARGEST_DATAGRAM), (int)size - at);
        uint8_t read[100];
        line.bytes = data + at;
        line.size = length;
        check_round_trip(line.bytes, length);
        require(stream_receive(&stream, &link, read, sizeof read) == 0 || line.had_token);
        require(stream_send(&stream, &link, data + at, length));
        require(meter_ping_ms(&stream.meter) <= LONGEST_PING_MS &&
                meter_loss_percent(&stream.meter) <= 100);
        at += 1 + length;
    }
    return 0;
}
