#include "net/channel.h"

#include <string.h>

void channel_open(Channel *channel, Link *link, NetStats *stats)
{
    *channel = (Channel){.link = link, .stats = stats};
}

/* There is always room, since what is left over is less than a message. */
static int refill(Channel *channel)
{
    const int kept = channel->inbox_end - channel->inbox_start;
    memmove(channel->inbox, channel->inbox + channel->inbox_start, (size_t)kept);
    const int count =
        channel->link->receive(channel->link, channel->inbox + kept, LARGEST_MESSAGE - kept);
    channel->inbox_start = 0;
    channel->inbox_end = kept + maxi(count, 0);
    channel->stats->bytes_received += maxi(count, 0);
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
    if (outbox->size > 0 && !channel->jammed) {
        channel->jammed = !channel->link->send(channel->link, outbox->data, (size_t)outbox->size);
        channel->stats->bytes_sent += channel->jammed ? 0 : outbox->size;
    }
    outbox->size = 0;
}

size_t channel_backlog(const Channel *channel)
{
    return channel->link->backlog(channel->link) + (size_t)channel->outbox.size;
}

void channel_close(Channel *channel)
{
    if (channel->link) {
        channel_flush(channel);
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
