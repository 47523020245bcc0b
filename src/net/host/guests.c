#include "net/host/guests.h"

#include <stdlib.h>
#include <string.h>

/* An honest client sends a little over one message a tick, and a stall can bunch up SILENCE_TICKS
 * of them. Those that make the host write to everyone count for more. */
enum {
    ALLOWANCE_A_TICK = 8,
    FULL_ALLOWANCE = 4 * SILENCE_TICKS,
    COST_OF_NEWS = 12,
    HEARD_CHAT_BURST = CHAT_BURST + 1, /* the network may bunch up lines that were said in time */
};

static Guest *first_from(Host *host, int index)
{
    while (index < MAX_CLIENTS && !host->guests[index].channel.link) {
        index++;
    }
    return index < MAX_CLIENTS ? &host->guests[index] : NULL;
}

Guest *guests_first(Host *host)
{
    return first_from(host, 0);
}

Guest *guests_next(Host *host, Guest *guest)
{
    return first_from(host, (int)(guest - host->guests) + 1);
}

int guest_machine(const Host *host, const Guest *guest)
{
    return (int)(guest - host->guests) + 1;
}

void guest_admit(Host *host, Guest *guest, Channel *caller, const Message *hello)
{
    *guest = (Guest){*caller, .machine = guest_machine(host, guest), .allowance = FULL_ALLOWANCE,
                     .vote = NO_VOTE, .sent.chat_lines = host->sim->status.chat.count};
    *caller = (Channel){0};
    host->seating.lobby->client_count++;
    seating_arrive(&host->seating, guest->machine, hello->hello.identity, &hello->hello.party);
    channel_send(&guest->channel, &(Message){MESSAGE_WELCOME, .machine = guest->machine});
    channel_offer_datagrams(&guest->channel);
}

static void explain_drop(Host *host, const Guest *guest, Goodbye reason)
{
    static const char *const CAUSES[GOODBYE_UNKNOWN + 1] = {
        [GOODBYE_DESYNC] = "its game went out of sync with this one",
        [GOODBYE_NONSENSE] = "it sent something that makes no sense",
        [GOODBYE_FLOOD] = "it sent too much",
        [GOODBYE_SILENT] = "it stopped answering",
        [GOODBYE_TOO_SLOW] = "it could not keep up",
        [GOODBYE_KICKED] = "the host kicked it",
        [GOODBYE_BANNED] = "the host banned it",
    };
    if (CAUSES[reason]) {
        NOTIFY(&host->sim->notices, "%s's machine was dropped: %s",
               lobby_machine_name(host->seating.lobby, guest->machine), CAUSES[reason]);
    }
}

static bool is_for_good(Goodbye reason)
{
    return reason == GOODBYE_LEAVING || reason == GOODBYE_KICKED || reason == GOODBYE_BANNED;
}

void guest_drop(Host *host, Guest *guest, Goodbye reason)
{
    Lobby *lobby = host->seating.lobby;
    explain_drop(host, guest, reason);
    channel_part(&guest->channel, reason);
    lobby->client_count--;
    seating_depart(&host->seating, guest->machine,
                   !is_for_good(reason) && lobby->stage != STAGE_LOBBY);
    pausing_tick(&host->pausing, lobby);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int guest_round_trip(const Guest *guest)
{
    const int count = guest->round_trip_count;
    int sorted[PING_SAMPLES];
    memcpy(sorted, guest->round_trips, sizeof sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_ints);
    return sorted[(count - 1) / 2];
}

static void take_round_trip(Guest *guest, int ticks)
{
    memmove(guest->round_trips + 1, guest->round_trips, (PING_SAMPLES - 1) * sizeof(int));
    guest->round_trips[0] = mini(ticks, MAX_ROUND_TRIP);
    guest->round_trip_count = mini(guest->round_trip_count + 1, PING_SAMPLES);
}

static bool take_input(Host *host, Guest *guest, const Message *message)
{
    /* It may not have heard yet that its round is over. */
    if (host->seating.lobby->stage != STAGE_PLAY ||
        guest->sent.stage_serial != host->stage_serial ||
        message->input.round != (uint8_t)host->stage_serial) {
        return true;
    }
    guest->playing = true;
    return input_queue_add(&guest->inputs, message->input.frame, host->log.count,
                           message->input.members);
}

/* A client that gives up on a silent host, say, has not quit. */
static Goodbye reason_for_parting(Goodbye given)
{
    return given == GOODBYE_LEAVING || given == GOODBYE_DESYNC ? given : GOODBYE_LOST;
}

/* False if no client should have sent it. */
static bool take_message(Host *host, Guest *guest, const Message *message)
{
    switch (message->type) {
    case MESSAGE_INPUT:
        return take_input(host, guest, message);
    case MESSAGE_PARTY:
        seating_set_party(&host->seating, guest->machine, &message->party);
        return true;
    case MESSAGE_PAUSE:
        pausing_ask(&host->pausing, host->seating.lobby, guest->machine, message->paused);
        return true;
    case MESSAGE_SAY:
        if (chat_limit_allows(&guest->chat_limit, HEARD_CHAT_BURST)) {
            host_hear(host, guest->machine, message->say.member, message->say.text);
        }
        return true;
    case MESSAGE_VOTE:
        guest->vote = message->vote;
        return true;
    case MESSAGE_ECHO:
        take_round_trip(guest, (uint16_t)(host->clock - message->clock));
        return true;
    case MESSAGE_GOODBYE:
        guest_drop(host, guest, reason_for_parting(message->goodbye.reason));
        return true;
    default:
        return message->type == MESSAGE_ALIVE;
    }
}

static int cost_of(MessageType type)
{
    const bool is_news = type == MESSAGE_PARTY || type == MESSAGE_PAUSE || type == MESSAGE_SAY ||
                         type == MESSAGE_VOTE;
    return is_news ? COST_OF_NEWS : 1;
}

static void listen_to(Host *host, Guest *guest)
{
    guest->allowance = mini(guest->allowance + ALLOWANCE_A_TICK, FULL_ALLOWANCE);
    guest->channel.silent_ticks++;
    chat_limit_tick(&guest->chat_limit);
    while (guest->channel.link) {
        Message message;
        const Received received = channel_receive(&guest->channel, &message);
        if (received == RECEIVED_NOTHING) {
            if (guest->channel.silent_ticks > SILENCE_TICKS) {
                guest_drop(host, guest, GOODBYE_SILENT);
            }
            return;
        }
        if (received == RECEIVED_CLOSE) {
            guest_drop(host, guest, GOODBYE_LOST);
        } else if (received == RECEIVED_NONSENSE || !take_message(host, guest, &message)) {
            guest_drop(host, guest, GOODBYE_NONSENSE);
        } else {
            guest->allowance -= cost_of(message.type);
        }
        if (guest->channel.link && guest->allowance < 0) {
            guest_drop(host, guest, GOODBYE_FLOOD);
        }
    }
}

static void count_votes(Host *host)
{
    Ballot *ballot = &host->seating.lobby->ballot;
    memset(ballot->votes, 0, sizeof ballot->votes);
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        if (guest->vote != NO_VOTE && guest->vote < ballot->count) {
            ballot->votes[guest->vote]++;
        }
    }
}

void guests_listen(Host *host)
{
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        listen_to(host, guest);
    }
    count_votes(host);
}
