#include "net/channel.h"

#include <string.h>

void channel_open(Channel *channel, Link *link, NetStats *stats)
{
    *channel = (Channel){.link = link, .stream.stats = stats};
}

void channel_offer_datagrams(Channel *channel)
{
    if (channel->link->datagrams) {
        const uint64_t token = channel->link->datagrams->secret;
        stream_use_datagrams(&channel->stream, channel->link, token, true);
        channel_send(channel, &(Message){MESSAGE_TOKEN, .token = token});
    }
}

void channel_accept_datagrams(Channel *channel, uint64_t token)
{
    stream_use_datagrams(&channel->stream, channel->link, token, false);
}

/* There is always room, since what is left over is less than a message. */
static int refill(Channel *channel)
{
    const int kept = channel->inbox_end - channel->inbox_start;
    memmove(channel->inbox, channel->inbox + channel->inbox_start, (size_t)kept);
    const int count = stream_receive(&channel->stream, channel->link, channel->inbox + kept,
                                     LARGEST_MESSAGE - kept);
    channel->inbox_start = 0;
    channel->inbox_end = kept + maxi(count, 0);
    return count;
}

Received channel_receive(Channel *channel, Message *message)
{
    for (;;) {
        const int size = message_decode(message, channel->inbox + channel->inbox_start,
                                        channel->inbox_end - channel->inbox_start);
        if (size == MESSAGE_MALFORMED) {
            return RECEIVED_NONSENSE;
        }
        if (size != MESSAGE_INCOMPLETE) {
            channel->inbox_start += size;
            channel->silent_ticks = 0;
            return RECEIVED_MESSAGE;
        }
        const int count = refill(channel);
        if (count <= 0) {
            return count == LINK_CLOSED ? RECEIVED_CLOSE : RECEIVED_NOTHING;
        }
    }
}

void channel_send(Channel *channel, const Message *message)
{
    message_encode(message, &channel->outbox);
}

void channel_flush(Channel *channel)
{
    Bytes *outbox = &channel->outbox;
    if (!channel->jammed) {
        channel->jammed = !stream_send(&channel->stream, channel->link, outbox->data, outbox->size);
    }
    outbox->size = 0;
}

void channel_keep_alive(Channel *channel)
{
    channel_send(channel, &(Message){.type = MESSAGE_ALIVE});
    channel_flush(channel);
}

size_t channel_backlog(const Channel *channel)
{
    return channel->link->backlog(channel->link) + (size_t)channel->outbox.size;
}

void channel_close(Channel *channel)
{
    if (channel->link) {
        channel_flush(channel);
        if (!channel->jammed) {
            stream_flush(&channel->stream, channel->link);
        }
        channel->link->close(channel->link);
        channel->link = NULL;
    }
    bytes_free(&channel->outbox);
}

void channel_part(Channel *channel, Goodbye reason)
{
    channel_send(channel, &(Message){MESSAGE_GOODBYE, .goodbye = {own_versions(), reason}});
    channel_close(channel);
}
