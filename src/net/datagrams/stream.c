#include "net/datagrams/stream.h"

#include <string.h>

#include "base/scalar.h"

enum {
    MOST_DATAGRAMS_AT_ONCE = 64,
    IDLE_TICKS = 6, /* between datagrams, when there is nothing to copy */
    /* While datagrams get through, the link takes several ticks' bytes in one packet. */
    LINK_BATCH_TICKS = 4,
};

void stream_use_datagrams(Stream *stream, Link *link, uint64_t token, bool is_host)
{
    if (link->datagrams && !stream->has_token) {
        stream->has_token = true;
        stream->is_host = is_host;
        stream->token = token;
        stream->ticks_since_datagram = IDLE_TICKS;
        link->datagrams->set_token(link->datagrams, token);
    }
}

bool stream_has_datagrams(const Stream *stream, Link *link)
{
    return stream->has_token &&
           meter_is_two_way(&stream->meter, link->datagrams->now_ms(link->datagrams));
}

/* Keeps what is new, if it follows on from what has come and there is room for it. */
static void take_copy(Stream *stream, const Datagram *datagram, int64_t offset)
{
    const int64_t fresh = offset + datagram->size - stream->received;
    if (fresh > 0 && fresh <= datagram->size &&
        fresh <= COUNT_OF(stream->early) - stream->early_size) {
        memcpy(stream->early + stream->early_size, datagram->bytes + (datagram->size - fresh),
               (size_t)fresh);
        stream->early_size += (int)fresh;
        stream->received += fresh;
    }
}

static void take_datagram(Stream *stream, const Datagram *datagram, uint32_t arrived_ms)
{
    const int64_t offset =
        stream->received + (int32_t)(datagram->offset - (uint32_t)stream->received);
    take_copy(stream, datagram, offset);
    if (meter_take(&stream->meter, datagram->probe, arrived_ms)) {
        stream->peer_sent = offset + datagram->size;
        stream->peer_has_gap = datagram->has_gap;
        /* Wrong if it is 64 KB behind, which only changes what is copied. */
        stream->acknowledged = stream->sent - (uint16_t)(stream->sent - datagram->received);
    }
}

static void take_datagrams(Stream *stream, DatagramLink *link)
{
    for (int i = 0; i < MOST_DATAGRAMS_AT_ONCE && stream->has_token; i++) {
        uint8_t bytes[LARGEST_DATAGRAM];
        uint32_t arrived_ms = 0;
        Datagram datagram;
        const int size = link->receive(link, bytes, &arrived_ms);
        if (size == 0) {
            return;
        }
        if (datagram_decode(&datagram, bytes, size) && datagram.token == stream->token) {
            stream->stats->bytes_received += size;
            take_datagram(stream, &datagram, arrived_ms);
        }
    }
}

/* Passes over the bytes whose copies came first. */
static int receive_by_link(Stream *stream, Link *link, uint8_t *buffer, int size)
{
    for (;;) {
        const int count = link->receive(link, buffer, size);
        if (count <= 0) {
            return count;
        }
        stream->stats->bytes_received += count;
        stream->received_by_link += count;
        if (stream->received_by_link > stream->received) {
            const int fresh = (int)(stream->received_by_link - stream->received);
            memmove(buffer, buffer + (count - fresh), (size_t)fresh);
            stream->received += fresh;
            return fresh;
        }
    }
}

int stream_receive(Stream *stream, Link *link, uint8_t *buffer, int size)
{
    if (stream->early_size == 0) {
        const int count = receive_by_link(stream, link, buffer, size);
        if (count != 0) {
            return count;
        }
        take_datagrams(stream, link->datagrams);
    }
    const int count = mini(size, stream->early_size);
    stream->early_size -= count;
    memcpy(buffer, stream->early, (size_t)count);
    memmove(stream->early, stream->early + count, (size_t)stream->early_size);
    return count;
}

static const uint8_t *last_sent(const Stream *stream, int count)
{
    return stream->recent + (LARGEST_COPY - count);
}

static void remember(Stream *stream, const uint8_t *bytes, int size)
{
    const int added = mini(size, LARGEST_COPY);
    if (added > 0) {
        memmove(stream->recent, stream->recent + added, (size_t)(LARGEST_COPY - added));
        memcpy(stream->recent + (LARGEST_COPY - added), bytes + (size - added), (size_t)added);
    }
    memmove(stream->sent_before + 1, stream->sent_before, (COPIES - 1) * sizeof(int64_t));
    stream->sent_before[0] = stream->sent;
    stream->sent += size;
}

/* The last few ticks' bytes, or all that a peer with a gap lacks. What is too much for a datagram,
 * such as a level, is left to the link. */
static int size_to_copy(const Stream *stream)
{
    const int64_t lately = stream->sent - stream->sent_before[COPIES - 1];
    const int64_t unconfirmed = stream->sent - stream->acknowledged;
    const int64_t size = stream->peer_has_gap || unconfirmed < lately ? unconfirmed : lately;
    return size <= LARGEST_COPY && size <= stream->sent ? (int)size : 0;
}

/* Returns how many bytes it copied. */
static int send_datagram(Stream *stream, DatagramLink *link)
{
    const uint32_t now_ms = link->now_ms(link);
    const int size = meter_is_two_way(&stream->meter, now_ms) ? size_to_copy(stream) : 0;
    stream->ticks_since_datagram = mini(stream->ticks_since_datagram + 1, IDLE_TICKS);
    if ((size == 0 && stream->ticks_since_datagram < IDLE_TICKS) ||
        (stream->is_host && !meter_is_hearing(&stream->meter, now_ms))) {
        return 0;
    }
    const Datagram datagram = {.token = stream->token,
                               .probe = meter_probe(&stream->meter, now_ms),
                               .received = (uint16_t)stream->received,
                               .has_gap = stream->peer_sent > stream->received,
                               .offset = (uint32_t)(stream->sent - size),
                               .size = size,
                               .bytes = last_sent(stream, size)};
    Bytes bytes = {0};
    datagram_encode(&datagram, &bytes);
    link->send(link, bytes.data, bytes.size);
    stream->stats->bytes_sent += bytes.size;
    stream->ticks_since_datagram = 0;
    bytes_free(&bytes);
    return size;
}

static bool send_by_link(Stream *stream, Link *link, const uint8_t *bytes, int size)
{
    const bool taken = size == 0 || link->send(link, bytes, (size_t)size);
    stream->stats->bytes_sent += taken ? size : 0;
    return taken;
}

bool stream_flush(Stream *stream, Link *link)
{
    const int held = stream->held;
    stream->held = stream->held_ticks = 0;
    return send_by_link(stream, link, last_sent(stream, held), held);
}

bool stream_send(Stream *stream, Link *link, const uint8_t *bytes, int size)
{
    if (stream->held + size > LARGEST_COPY && !stream_flush(stream, link)) {
        return false;
    }
    remember(stream, bytes, size);
    take_datagrams(stream, link->datagrams);
    const int copied = stream->has_token ? send_datagram(stream, link->datagrams) : 0;
    if (size > LARGEST_COPY) {
        return send_by_link(stream, link, bytes, size);
    }
    stream->held += size;
    const bool can_wait = copied > 0 && copied >= size && ++stream->held_ticks < LINK_BATCH_TICKS;
    return can_wait || stream_flush(stream, link);
}
