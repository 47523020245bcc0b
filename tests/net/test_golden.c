/* Holds the bytes of every message, a datagram, the packed level and the packed rules to
 * tests/net/golden.txt, so that the wire cannot change while PROTOCOL_VERSION stays the same. With
 * --update it rewrites that file, but only for a higher version. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "formats/packed_level.h"
#include "formats/packed_rules.h"
#include "net/datagrams/datagram.h"
#include "net/match.h"
#include "net/message.h"
#include "net/version.h"
#include "support/check.h"
#include "support/film.h"

enum {
    TEXT_SIZE = 4096,
    SOME_SIMULATION = 0x1234, /* the real version changes without the protocol's */
};

static const char VERSION_PREFIX[] = "protocol ";
static const char UPDATE_COMMAND[] =
    "cmake --build build --target test_net_golden && build/test_net_golden --update";

/* Neighbouring fields differ, so that swapping two changes the bytes. */
static Rules sample_rules(void)
{
    Rules rules = {.mode = MODE_CUP,
                   .teams = true,
                   .score = 5,
                   .lives = 4,
                   .seconds = 90,
                   .tick_limit = 9000,
                   .seed = 0xfedcba9876543210U,
                   .carried = {.rounds = 2, .ticks = 17},
                   .ships = {SHIP_MOTH, SHIP_BULL},
                   .variants = {[VARIANT_STAY_ABOARD] = 6}};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        rules.carried.tallies[seat] = made_up_frame(0)->scene.seats[seat].tally;
    }
    return rules;
}

static Lobby sample_lobby(void)
{
    return (Lobby){.seats = {{.kind = SEAT_PERSON,
                              .name = "Zoë",
                              .machine = 3,
                              .member = 2,
                              .ready = true,
                              .ping_ms = 300,
                              .loss_percent = 7},
                             {.kind = SEAT_BOT, .name = "Bot 2", .skill = SKILL_HARD},
                             {.kind = SEAT_EMPTY},
                             {.kind = SEAT_AWAY, .name = "Player 4", .machine = 1}},
                   .rules = sample_rules(),
                   .client_count = 3,
                   .paused = true,
                   .paused_by = 5,
                   .watchers = {[2] = {"Cy", 2}},
                   .ballot = {2, {"Halo", "Maw"}, {1, 3}},
                   .seconds_left = 12};
}

static Message sample_message(MessageType type)
{
    const Versions versions = {PROTOCOL_VERSION, SOME_SIMULATION};
    const Party party = {
        .members = {{true, .name = "Zoë"}, {.present = false}, {true, .name = "Player"}},
        .ready = true};
    const Input left = {.buttons = BUTTON_LEFT | BUTTON_JUMP, .heading = 200};
    const Input dash = {.buttons = BUTTON_DASH, .heading = 7};
    const Frame first = {.seated = 0x0b, .inputs = {[0] = left, [3] = dash}};
    const Frame paused = {.seated = 0x0b, .paused = true, .inputs = {[0] = dash, [3] = dash}};
    const Message samples[MESSAGE_TYPE_LIMIT] = {
        [MESSAGE_HELLO] = {MESSAGE_HELLO, .hello = {.versions = versions,
                                                    .identity = {0x0102030405060708U, 99},
                                                    .code = "sesame",
                                                    .party = party}},
        [MESSAGE_GOODBYE] = {MESSAGE_GOODBYE, .goodbye = {versions, GOODBYE_REPLACED}},
        [MESSAGE_WELCOME] = {MESSAGE_WELCOME, .machine = 6},
        [MESSAGE_LOBBY] = {MESSAGE_LOBBY, .lobby = sample_lobby()},
        [MESSAGE_LEVEL] = {MESSAGE_LEVEL, .level = {.size = 70000, .hash = 0x1122334455667788U}},
        [MESSAGE_LEVEL_PIECE] = {MESSAGE_LEVEL_PIECE, .piece = {.size = 3, .bytes = {9, 8, 7}}},
        [MESSAGE_START] = {MESSAGE_START,
                           .start = {.round = 4, .frames_so_far = 1234, .rules = sample_rules()}},
        [MESSAGE_FRAMES] = {MESSAGE_FRAMES,
                            .frames = {.count = 3, .items = {first, first, paused}}},
        [MESSAGE_CHECK] = {MESSAGE_CHECK, .hash = 0x2233445566778899U},
        [MESSAGE_END] = {MESSAGE_END, .hash = 0x33445566778899aaU},
        [MESSAGE_STOP] = {MESSAGE_STOP, .shut_out = true},
        [MESSAGE_PULSE] =
            {MESSAGE_PULSE,
             .pulse = {.clock = 513,
                       .round_trip = 9,
                       .margins = {.measured = true, .least = -2, .most = 3, .first_frame = 600}}},
        [MESSAGE_TOKEN] = {MESSAGE_TOKEN, .token = 0x445566778899aabbU},
        [MESSAGE_INPUT] = {MESSAGE_INPUT,
                           .input = {.round = 4, .frame = 601, .members = {left, dash}}},
        [MESSAGE_PARTY] = {MESSAGE_PARTY, .party = party},
        [MESSAGE_PAUSE] = {MESSAGE_PAUSE, .paused = true},
        [MESSAGE_ECHO] = {MESSAGE_ECHO, .clock = 513},
        [MESSAGE_ALIVE] = {.type = MESSAGE_ALIVE},
        [MESSAGE_CHAT] = {MESSAGE_CHAT, .chat = {3, "Zoë", "good game"}},
        [MESSAGE_SAY] = {MESSAGE_SAY, .say = {1, "good game"}},
        [MESSAGE_VOTE] = {MESSAGE_VOTE, .vote = 2},
    };
    return samples[type];
}

static const Datagram SAMPLE_DATAGRAM = {
    .token = 0x445566778899aabbU,
    .probe = {.sequence = 258, .clock = 772, .hearing = true, .echo = 1286, .loss_percent = 7},
    .received = 2057,
    .offset = 0x0a0b0c0dU,
    .size = 3,
    .bytes = (const uint8_t[]){9, 8, 7}};

/* Adds a line with the size and the hash of `bytes`, and frees them. */
static void add_line(char *text, const char *name, Bytes *bytes)
{
    Hash hash = HASH_START;
    for (int i = 0; i < bytes->size; i++) {
        hash_int(&hash, bytes->data[i]);
    }
    const size_t length = strlen(text);
    snprintf(text + length, TEXT_SIZE - length, "%s: %d bytes, %016" PRIx64 "\n", name, bytes->size,
             hash);
    bytes_free(bytes);
}

static void describe_wire(char *text)
{
    Bytes bytes = {0};
    snprintf(text, TEXT_SIZE, "%s%d\n", VERSION_PREFIX, PROTOCOL_VERSION);
    for (MessageType type = MESSAGE_HELLO; type < MESSAGE_TYPE_LIMIT; type++) {
        const Message message = sample_message(type);
        char name[32];
        snprintf(name, sizeof name, "message %d", (int)type);
        message_encode(&message, &bytes);
        add_line(text, name, &bytes);
    }
    datagram_encode(&SAMPLE_DATAGRAM, &bytes);
    add_line(text, "datagram", &bytes);

    Rules rules = sample_rules();
    Wire wire = wire_writer(&bytes);
    wire_rules(&wire, &rules);
    add_line(text, "rules", &bytes);

    level_pack(made_up_frame(0)->level, &bytes);
    add_line(text, "level", &bytes);

    const Schema schema = level_schema();
    Coder coder = coder_writer(&bytes);
    schema_write(&coder, &schema);
    coder_flush(&coder);
    add_line(text, "level schema", &bytes);
}

static Path golden_path(void)
{
    const char *checkout = getenv("VERSUS_SOURCE");
    return path_join(checkout ? checkout : ".", "tests/net/golden.txt");
}

/* Returns the version that the file is for, or 0 if it cannot be read. `text` starts zeroed. */
static long read_golden(char *text)
{
    FILE *file = fopen(golden_path().text, "r");
    if (!file) {
        return 0;
    }
    const size_t size = fread(text, 1, TEXT_SIZE - 1, file);
    fclose(file);
    return size > strlen(VERSION_PREFIX) ? strtol(text + strlen(VERSION_PREFIX), NULL, 10) : 0;
}

TEST(every_message_has_a_sample_that_reads_back)
{
    for (MessageType type = MESSAGE_HELLO; type < MESSAGE_TYPE_LIMIT; type++) {
        Message message = sample_message(type);
        Bytes sent = {0};
        Bytes again = {0};
        assert_int_equal(message.type, type);
        message_encode(&message, &sent);
        assert_int_equal(message_decode(&message, sent.data, sent.size), sent.size);
        message_encode(&message, &again);
        assert_true(bytes_equal(&sent, &again));
        bytes_free(&sent);
        bytes_free(&again);
    }
}

TEST(the_wire_is_as_recorded_for_this_version)
{
    char golden[TEXT_SIZE] = "";
    char actual[TEXT_SIZE];
    const long version = read_golden(golden);
    describe_wire(actual);
    if (strcmp(golden, actual) != 0) {
        fprintf(stderr, "%s has:\n%s\nThis build sends:\n%s\n", golden_path().text, golden, actual);
        fail_msg("%s, in the checkout, run: %s",
                 version >= PROTOCOL_VERSION
                     ? "The wire has changed. Raise PROTOCOL_VERSION in src/net/version.h. Then"
                     : "This PROTOCOL_VERSION is not recorded. To record it",
                 UPDATE_COMMAND);
    }
}

static int update_golden(void)
{
    char golden[TEXT_SIZE] = "";
    char actual[TEXT_SIZE];
    const long version = read_golden(golden);
    describe_wire(actual);
    if (version == 0) {
        fprintf(stderr, "Cannot read %s. Run this at the top of the checkout.\n",
                golden_path().text);
        return EXIT_FAILURE;
    }
    if (version >= PROTOCOL_VERSION && strcmp(golden, actual) != 0) {
        fprintf(stderr,
                "Protocol %ld is already recorded, and differs. Raise PROTOCOL_VERSION in "
                "src/net/version.h first.\n",
                version);
        return EXIT_FAILURE;
    }
    FILE *file = fopen(golden_path().text, "w");
    const bool written = file && fputs(actual, file) >= 0;
    if (!file || fclose(file) != 0 || !written) {
        perror(golden_path().text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--update") == 0) {
        return update_golden();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_has_a_sample_that_reads_back),
        cmocka_unit_test(the_wire_is_as_recorded_for_this_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
