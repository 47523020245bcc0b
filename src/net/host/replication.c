#include "net/host/replication.h"

#include <string.h>

#include "formats/packed_level.h"
#include "net/host/guests.h"

enum {
    LARGEST_BACKLOG = 64 * 1024, /* bytes, past which a guest is sent nothing more */
    PULSE_TICKS = 15,
    CHECK_FRAMES = TICKS_PER_SECOND,
    PING_REFRESH_TICKS = SECONDS(2), /* each change sends everyone the lobby */
    LONGEST_CLOG_TICKS = SECONDS(30),
};

static bool has_room(const Guest *guest)
{
    return channel_backlog(&guest->channel) < LARGEST_BACKLOG;
}

static void show_line(Seat *seat, const Guest *guest)
{
    const Stream *stream = &guest->channel.stream;
    seat->tcp_only = !stream_has_datagrams(stream, guest->channel.link);
    if (seat->tcp_only) {
        /* A pulse and its echo each wait half a tick to be read, on average. */
        seat->ping_ms = maxi(guest_round_trip(guest) - 1, 0) * 1000 / TICKS_PER_SECOND;
        seat->loss_percent = 0;
    } else {
        seat->ping_ms = meter_ping_ms(&stream->meter);
        seat->loss_percent = meter_loss_percent(&stream->meter);
    }
}

static void refresh_pings(Host *host)
{
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
            const int seat = lobby_seat_of(host->seating.lobby, guest->machine, member);
            if (seat != NO_SEAT) {
                show_line(&host->seating.lobby->seats[seat], guest);
            }
        }
    }
}

/* Comparing the bytes catches every change, wherever it was made. */
static void publish_lobby(Host *host)
{
    Bytes current = {0};
    message_encode(&(Message){MESSAGE_LOBBY, .lobby = *host->seating.lobby}, &current);
    host->lobby_serial += !bytes_equal(&current, &host->published);
    bytes_free(&host->published);
    host->published = current;
}

static void send_pulse(Host *host, Guest *guest)
{
    const Margins margins = input_queue_take_margins(&guest->inputs);
    channel_send(
        &guest->channel,
        &(Message){MESSAGE_PULSE, .pulse = {host->clock, guest_round_trip(guest), margins}});
}

/* True once it has been sent all of the level, or there is none. */
static bool send_level(Host *host, Guest *guest)
{
    const MatchStatus *status = &host->sim->status;
    const Bytes *packed = &host->packed_level;
    SentSoFar *sent = &guest->sent;
    if (status->level && packed->size == 0) {
        level_pack(status->level, &host->packed_level);
    }
    if (status->level && sent->level_serial != status->level_serial) {
        sent->level_serial = status->level_serial;
        sent->level_bytes = 0;
        channel_send(&guest->channel,
                     &(Message){MESSAGE_LEVEL, .level = {packed->size, status->level->hash}});
    }
    while (sent->level_bytes < packed->size && has_room(guest)) {
        Message message = {MESSAGE_LEVEL_PIECE,
                           .piece.size = mini(packed->size - sent->level_bytes, LEVEL_PIECE_SIZE)};
        memcpy(message.piece.bytes, packed->data + sent->level_bytes, (size_t)message.piece.size);
        sent->level_bytes += message.piece.size;
        channel_send(&guest->channel, &message);
    }
    return sent->level_bytes == packed->size;
}

static void send_stage(Host *host, Guest *guest)
{
    const Zone *zone = host->sim->status.zone;
    SentSoFar *sent = &guest->sent;
    sent->stage_serial = host->stage_serial;
    sent->frames = (FrameCursor){0};
    sent->in_round = zone && frame_log_reaches(&host->log, &sent->frames);
    if (sent->in_round) {
        channel_send(&guest->channel,
                     &(Message){MESSAGE_START, .start = {(uint8_t)host->stage_serial,
                                                         host->log.count, zone->rules}});
    } else {
        channel_send(&guest->channel, &(Message){MESSAGE_STOP, .shut_out = zone != NULL});
    }
}

static void send_frames(Host *host, Guest *guest)
{
    const MatchSim *sim = host->sim;
    SentSoFar *sent = &guest->sent;
    while (sent->frames.count < host->log.count && has_room(guest)) {
        Message message = {MESSAGE_FRAMES,
                           .frames.count =
                               mini(host->log.count - sent->frames.count, MOST_FRAMES_AT_ONCE)};
        for (int i = 0; i < message.frames.count; i++) {
            message.frames.items[i] = frame_log_read(&host->log, &sent->frames);
        }
        channel_send(&guest->channel, &message);
    }
    const bool over = sim->status.lobby.stage == STAGE_RESULTS;
    if (sent->frames.count == host->log.count && (over || host->log.count % CHECK_FRAMES == 0)) {
        sent->in_round = !over;
        channel_send(&guest->channel,
                     &(Message){over ? MESSAGE_END : MESSAGE_CHECK, .hash = zone_hash(&sim->zone)});
    }
}

/* False if the frames that it needs next have been forgotten. */
static bool send_news(Host *host, Guest *guest)
{
    SentSoFar *sent = &guest->sent;
    if (sent->lobby_serial != host->lobby_serial) {
        sent->lobby_serial = host->lobby_serial;
        channel_send(&guest->channel, &(Message){MESSAGE_LOBBY, .lobby = *host->seating.lobby});
    }
    for (const ChatLine *line; (line = chat_next(&host->sim->status.chat, &sent->chat_lines));) {
        channel_send(&guest->channel, &(Message){MESSAGE_CHAT, .chat = *line});
    }
    if (!send_level(host, guest)) {
        return true;
    }
    if (sent->stage_serial != host->stage_serial) {
        send_stage(host, guest);
    }
    if (sent->in_round && !frame_log_reaches(&host->log, &sent->frames)) {
        return false;
    }
    if (sent->in_round) {
        send_frames(host, guest);
    }
    return true;
}

static void send_to_guest(Host *host, Guest *guest)
{
    SentSoFar *sent = &guest->sent;
    bool keeps_up = ++sent->clogged_ticks < LONGEST_CLOG_TICKS;
    if (has_room(guest)) {
        const bool is_new = sent->lobby_serial == 0;
        if (is_new || host->clock % PULSE_TICKS == 0) {
            send_pulse(host, guest);
        }
        sent->clogged_ticks = 0;
        keeps_up = send_news(host, guest);
    }
    channel_flush(&guest->channel);
    if (!keeps_up) {
        guest_drop(host, guest, GOODBYE_TOO_SLOW);
    }
}

void replication_tick(Host *host)
{
    if (host->clock % PING_REFRESH_TICKS == 0) {
        refresh_pings(host);
    }
    publish_lobby(host);
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        send_to_guest(host, guest);
    }
}

void replication_keep_alive(void *data)
{
    Host *host = data;
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        channel_keep_alive(&guest->channel);
    }
}

void replication_finish(Host *host)
{
    for (Guest *guest = guests_first(host); guest; guest = guests_next(host, guest)) {
        if (guest->sent.stage_serial == host->stage_serial) {
            send_news(host, guest);
        }
        channel_part(&guest->channel, GOODBYE_LEAVING);
    }
}
