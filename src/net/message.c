#include "net/message.h"

#include <limits.h>
#include <string.h>

#include "formats/packed_level.h"
#include "formats/packed_rules.h"
#include "net/datagrams/meter.h"
#include "net/host/frame_log.h"
#include "net/match.h"
#include "net/version.h"

enum {
    /* In bytes, as wire_seat(), wire_party() and wire_frame() write them. */
    LARGEST_SEAT = 10 + PLAYER_NAME_SIZE + PACKED_CARD_SIZE,
    LARGEST_PARTY = 2 + MAX_LOCAL_PLAYERS * (1 + PLAYER_NAME_SIZE + PACKED_CARD_SIZE),
    LARGEST_FRAME = 3 + 4 * MAX_SEATS,
    LARGEST_EVENING = 2 * (1 + MAX_SEATS),
    LARGEST_LOBBY = MAX_SEATS * LARGEST_SEAT + MAX_CLIENTS * (PLAYER_NAME_SIZE + 1) +
                    MAX_BALLOT * (BALLOT_TEXT_SIZE + 1) + MAX_PACKED_RULES + LARGEST_EVENING + 6,
    LARGEST_IN_ANY_VERSION = 1024, /* of a HELLO or a GOODBYE */
};

_Static_assert((int)LARGEST_LOBBY < LEVEL_PIECE_SIZE, "a piece of a level is the largest message");

Versions own_versions(void)
{
    return (Versions){PROTOCOL_VERSION, SIMULATION_VERSION};
}

static void wire_versions(Wire *wire, Versions *versions)
{
    static const char MAGIC[] = {'V', 'R', 'S', 'S'};
    char magic[sizeof MAGIC];
    memcpy(magic, MAGIC, sizeof magic);
    wire_raw(wire, magic, sizeof magic);
    wire_require(wire, memcmp(magic, MAGIC, sizeof magic) == 0);
    wire_u16(wire, &versions->protocol);
    wire_u16(wire, &versions->simulation);
}

/* Whatever another version puts there. */
static void skip_the_rest(Wire *wire)
{
    wire->at = wire->size;
}

static void wire_party(Wire *wire, Party *party)
{
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        wire_bool(wire, &party->members[member].present);
        wire_text(wire, party->members[member].name, PLAYER_NAME_SIZE);
        wire_card(wire, &party->members[member].card);
    }
    wire_bool(wire, &party->ready);
    wire_bool(wire, &party->watches);
}

static void wire_seat(Wire *wire, Seat *seat)
{
    WIRE_ENUM(wire, seat->kind, SEAT_AWAY + 1);
    if (seat->kind != SEAT_EMPTY) {
        wire_text(wire, seat->name, PLAYER_NAME_SIZE);
        wire_require(wire, seat->name[0] != '\0');
        wire_int(wire, &seat->machine, HOST_MACHINE, MAX_CLIENTS);
        wire_int(wire, &seat->member, 0, MAX_LOCAL_PLAYERS - 1);
        wire_bool(wire, &seat->ready);
        wire_int(wire, &seat->ping_ms, 0, LONGEST_PING_MS);
        wire_int(wire, &seat->pause_seconds, 0, GUEST_PAUSE_SECONDS);
        wire_int(wire, &seat->loss_percent, 0, 100);
        wire_bool(wire, &seat->tcp_only);
        WIRE_ENUM(wire, seat->skill, SKILL_COUNT);
        wire_card(wire, &seat->card);
    }
}

static void wire_watcher(Wire *wire, Watcher *watcher)
{
    wire_text(wire, watcher->name, PLAYER_NAME_SIZE);
    if (watcher->name[0]) {
        wire_int(wire, &watcher->place, 0, 1 + MAX_CLIENTS);
    }
}

static void wire_ballot(Wire *wire, Ballot *ballot)
{
    wire_int(wire, &ballot->count, 0, MAX_BALLOT);
    for (int i = 0; i < ballot->count; i++) {
        wire_text(wire, ballot->choices[i], BALLOT_TEXT_SIZE);
        wire_int(wire, &ballot->votes[i], 0, MAX_CLIENTS);
    }
}

static void hello_body(Wire *wire, Message *message)
{
    wire_versions(wire, &message->hello.versions);
    if (message->hello.versions.protocol != PROTOCOL_VERSION) {
        skip_the_rest(wire);
        return;
    }
    wire_u64(wire, &message->hello.identity.run);
    wire_u64(wire, &message->hello.identity.owner);
    wire_text(wire, message->hello.code, JOIN_CODE_SIZE);
    wire_party(wire, &message->hello.party);
}

static void goodbye_body(Wire *wire, Message *message)
{
    uint8_t reason = (uint8_t)message->goodbye.reason;
    wire_versions(wire, &message->goodbye.versions);
    wire_u8(wire, &reason);
    message->goodbye.reason = reason < GOODBYE_UNKNOWN ? reason : GOODBYE_UNKNOWN;
    skip_the_rest(wire);
}

static void welcome_body(Wire *wire, Message *message)
{
    wire_int(wire, &message->machine, 1, MAX_CLIENTS);
}

static void lobby_body(Wire *wire, Message *message)
{
    Lobby *lobby = &message->lobby;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wire_seat(wire, &lobby->seats[seat]);
    }
    wire_rules(wire, &lobby->rules);
    wire_int(wire, &lobby->client_count, 0, MAX_CLIENTS);
    wire_bool(wire, &lobby->paused);
    wire_int(wire, &lobby->paused_by, NO_SEAT, MAX_SEATS - 1);
    wire_bool(wire, &lobby->needs_code);
    for (int i = 0; i < MAX_CLIENTS; i++) {
        wire_watcher(wire, &lobby->watchers[i]);
    }
    wire_ballot(wire, &lobby->ballot);
    wire_int(wire, &lobby->seconds_left, 0, UINT8_MAX);
    wire_int(wire, &lobby->evening.matches, 0, MOST_EVENING_MATCHES);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wire_int(wire, &lobby->evening.wins[seat], 0, MOST_EVENING_MATCHES);
    }
}

static void level_body(Wire *wire, Message *message)
{
    wire_int(wire, &message->level.size, 1, MAX_PACKED_LEVEL);
    wire_u64(wire, &message->level.hash);
}

static void piece_body(Wire *wire, Message *message)
{
    wire_int(wire, &message->piece.size, 1, LEVEL_PIECE_SIZE);
    wire_raw(wire, message->piece.bytes, message->piece.size);
}

static void start_body(Wire *wire, Message *message)
{
    wire_u8(wire, &message->start.round);
    wire_int(wire, &message->start.frames_so_far, 0, INT_MAX);
    wire_rules(wire, &message->start.rules);
}

static void frames_body(Wire *wire, Message *message)
{
    Frame before = {0};
    wire_int(wire, &message->frames.count, 1, MOST_FRAMES_AT_ONCE);
    for (int i = 0; i < message->frames.count; i++) {
        wire_frame(wire, &message->frames.items[i], &before);
        before = message->frames.items[i];
    }
}

static void hash_body(Wire *wire, Message *message)
{
    wire_u64(wire, &message->hash);
}

static void stop_body(Wire *wire, Message *message)
{
    wire_bool(wire, &message->shut_out);
}

static void pulse_body(Wire *wire, Message *message)
{
    Margins *margins = &message->pulse.margins;
    wire_u16(wire, &message->pulse.clock);
    wire_int(wire, &message->pulse.round_trip, 0, MAX_ROUND_TRIP);
    wire_bool(wire, &margins->measured);
    wire_int(wire, &margins->least, -MAX_MARGIN, MAX_MARGIN);
    wire_int(wire, &margins->most, -MAX_MARGIN, MAX_MARGIN);
    wire_int(wire, &margins->first_frame, 0, INT_MAX);
}

static void token_body(Wire *wire, Message *message)
{
    wire_u64(wire, &message->token);
}

static void input_body(Wire *wire, Message *message)
{
    /* Most machines have one player, so those after the last who holds anything are left out. */
    int count = 0;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const Input input = message->input.members[member];
        count = input.buttons || input.heading ? member + 1 : count;
    }
    wire_u8(wire, &message->input.round);
    wire_int(wire, &message->input.frame, 0, INT_MAX);
    wire_int(wire, &count, 0, MAX_LOCAL_PLAYERS);
    for (int member = 0; member < count; member++) {
        wire_input(wire, &message->input.members[member]);
    }
}

static void party_body(Wire *wire, Message *message)
{
    wire_party(wire, &message->party);
}

static void pause_body(Wire *wire, Message *message)
{
    wire_bool(wire, &message->paused);
}

static void chat_body(Wire *wire, Message *message)
{
    wire_int(wire, &message->chat.seat, NO_SEAT, MAX_SEATS - 1);
    wire_text(wire, message->chat.name, PLAYER_NAME_SIZE);
    wire_text(wire, message->chat.text, CHAT_TEXT_SIZE);
}

static void say_body(Wire *wire, Message *message)
{
    wire_int(wire, &message->say.member, 0, MAX_LOCAL_PLAYERS - 1);
    wire_text(wire, message->say.text, CHAT_TEXT_SIZE);
}

static void vote_body(Wire *wire, Message *message)
{
    wire_int(wire, &message->vote, 0, MAX_BALLOT - 1);
}

static void echo_body(Wire *wire, Message *message)
{
    wire_u16(wire, &message->clock);
}

static const struct {
    void (*body)(Wire *wire, Message *message); /* NULL if it has none */
    int largest;                                /* body, in bytes */
} FORMS[MESSAGE_TYPE_LIMIT] = {
    [MESSAGE_HELLO] = {hello_body, LARGEST_IN_ANY_VERSION},
    [MESSAGE_GOODBYE] = {goodbye_body, LARGEST_IN_ANY_VERSION},
    [MESSAGE_WELCOME] = {welcome_body, 1},
    [MESSAGE_LOBBY] = {lobby_body, LARGEST_LOBBY},
    [MESSAGE_LEVEL] = {level_body, 11},
    [MESSAGE_LEVEL_PIECE] = {piece_body, LARGEST_MESSAGE - MESSAGE_HEADER_SIZE},
    [MESSAGE_START] = {start_body, 5 + MAX_PACKED_RULES},
    [MESSAGE_FRAMES] = {frames_body, 1 + MOST_FRAMES_AT_ONCE *LARGEST_FRAME},
    [MESSAGE_CHECK] = {hash_body, 8},
    [MESSAGE_END] = {hash_body, 8},
    [MESSAGE_STOP] = {stop_body, 1},
    [MESSAGE_PULSE] = {pulse_body, 10},
    [MESSAGE_TOKEN] = {token_body, 8},
    [MESSAGE_INPUT] = {input_body, 6 + 4 * MAX_LOCAL_PLAYERS},
    [MESSAGE_PARTY] = {party_body, LARGEST_PARTY},
    [MESSAGE_PAUSE] = {pause_body, 1},
    [MESSAGE_ECHO] = {echo_body, 2},
    [MESSAGE_ALIVE] = {NULL, 0},
    [MESSAGE_CHAT] = {chat_body, 1 + PLAYER_NAME_SIZE + CHAT_TEXT_SIZE},
    [MESSAGE_SAY] = {say_body, 1 + CHAT_TEXT_SIZE},
    [MESSAGE_VOTE] = {vote_body, 1},
};

static void wire_body(Wire *wire, Message *message)
{
    if (FORMS[message->type].body) {
        FORMS[message->type].body(wire, message);
    }
}

void message_encode(const Message *message, Bytes *bytes)
{
    const int start = bytes->size;
    const uint8_t header[MESSAGE_HEADER_SIZE] = {(uint8_t)message->type};
    bytes_append(bytes, header, sizeof header);
    Message copy = *message;
    Wire wire = wire_writer(bytes);
    wire_body(&wire, &copy);
    const int length = bytes->size - start - MESSAGE_HEADER_SIZE;
    bytes->data[start + 1] = (uint8_t)(length >> CHAR_BIT);
    bytes->data[start + 2] = (uint8_t)length;
}

int message_decode(Message *message, const uint8_t *bytes, int size)
{
    message->refusal = NULL;
    if (size < MESSAGE_HEADER_SIZE) {
        return MESSAGE_INCOMPLETE;
    }
    const uint8_t type = bytes[0];
    const int length = bytes[1] << CHAR_BIT | bytes[2];
    if (type < MESSAGE_HELLO || type >= MESSAGE_TYPE_LIMIT || length > FORMS[type].largest) {
        return MESSAGE_MALFORMED;
    }
    if (size < MESSAGE_HEADER_SIZE + length) {
        return MESSAGE_INCOMPLETE;
    }
    memset(message, 0, sizeof *message);
    message->type = type;
    Wire wire = wire_reader(bytes + MESSAGE_HEADER_SIZE, length);
    wire_body(&wire, message);
    message->refusal = wire.reason;
    return wire_finished(&wire) ? MESSAGE_HEADER_SIZE + length : MESSAGE_MALFORMED;
}
