/* What machines say to each other, as docs/developing/protocol.md describes. */
#pragma once

#include "base/bytes.h"
#include "net/chat.h"
#include "net/lobby.h"

enum {
    MESSAGE_HEADER_SIZE = 3,
    LEVEL_PIECE_SIZE = 4096,
    LARGEST_MESSAGE = MESSAGE_HEADER_SIZE + 2 + LEVEL_PIECE_SIZE,
    MOST_FRAMES_AT_ONCE = 60,
    MAX_PREDICTION = 15, /* frames by which a client may run ahead of those it has been sent */
    MAX_MARGIN = 127,
    MAX_ROUND_TRIP = 255,       /* ticks */
    SILENCE_TICKS = SECONDS(5), /* after which either side gives up on the other */
};

typedef enum {
    /* These two have the same numbers and beginnings in every version. */
    MESSAGE_HELLO = 1,
    MESSAGE_GOODBYE = 2,

    /* From the host. */
    MESSAGE_WELCOME,
    MESSAGE_LOBBY,
    MESSAGE_LEVEL,
    MESSAGE_LEVEL_PIECE,
    MESSAGE_START,
    MESSAGE_FRAMES,
    MESSAGE_CHECK,
    MESSAGE_END,
    MESSAGE_STOP,
    MESSAGE_PULSE,
    MESSAGE_CHAT,
    MESSAGE_TOKEN,

    /* From a client. */
    MESSAGE_INPUT,
    MESSAGE_PARTY,
    MESSAGE_PAUSE,
    MESSAGE_ECHO,
    MESSAGE_ALIVE, /* a busy host sends it too */
    MESSAGE_SAY,
    MESSAGE_VOTE,
    MESSAGE_TYPE_LIMIT,
} MessageType;

/* The numbers are fixed for good; a later version may add more. */
typedef enum {
    GOODBYE_LEAVING,
    GOODBYE_VERSION,
    GOODBYE_FULL,
    GOODBYE_WRONG_CODE,
    GOODBYE_KICKED,
    GOODBYE_DESYNC,
    GOODBYE_NONSENSE,
    GOODBYE_FLOOD,
    GOODBYE_SILENT,
    GOODBYE_TOO_SLOW,
    GOODBYE_REPLACED,
    GOODBYE_BANNED,
    GOODBYE_LOCKED_OUT, /* for a while, after wrong codes */
    GOODBYE_LOST,       /* the connection closed with no word */
    GOODBYE_UNKNOWN,
} Goodbye;

typedef struct {
    uint16_t protocol, simulation;
} Versions;

/* How early a client's inputs reached the host since the last pulse, in ticks. */
typedef struct {
    bool measured;
    int least, most;
    int first_frame; /* the one that the first of those inputs was for */
} Margins;

typedef struct {
    MessageType type;
    union {
        struct {
            Versions versions; /* the rest is read only if the protocol is this one */
            Identity identity;
            char code[JOIN_CODE_SIZE];
            Party party;
        } hello;
        struct {
            Versions versions;
            Goodbye reason;
        } goodbye;
        int machine; /* WELCOME */
        Lobby lobby; /* without its stage, which START, END and STOP tell in step with the frames */
        struct {
            int size;
            Hash hash;
        } level;
        struct {
            int size;
            uint8_t bytes[LEVEL_PIECE_SIZE];
        } piece;
        struct {
            uint8_t round;
            int frames_so_far;
            Rules rules;
        } start;
        struct {
            int count;
            Frame items[MOST_FRAMES_AT_ONCE];
        } frames;
        Hash hash;     /* CHECK and END: of the Zone after every frame so far */
        bool shut_out; /* STOP: a round is on, but is too far gone to join */
        struct {
            uint16_t clock;
            int round_trip;
            Margins margins;
        } pulse;
        struct {
            uint8_t round;
            int frame;
            Input members[MAX_LOCAL_PLAYERS];
        } input;
        Party party;
        ChatLine chat;
        struct {
            int member;
            char text[CHAT_TEXT_SIZE];
        } say;
        int vote;
        bool paused;
        uint64_t token; /* for datagrams */
        uint16_t clock; /* ECHO: that of the pulse */
    };
    const char *refusal; /* of a malformed one: why its rules cannot be played, or NULL */
} Message;

enum {
    MESSAGE_INCOMPLETE = 0,
    MESSAGE_MALFORMED = -1
};

Versions own_versions(void);

/* Appends the message, with its header. */
void message_encode(const Message *message, Bytes *bytes);

/* Reads the first message and returns its size, or one of the two above. A bad header is malformed
 * at once, without waiting for what it promises. */
int message_decode(Message *message, const uint8_t *bytes, int size);
