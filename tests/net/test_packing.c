#include <string.h>

#include "formats/packed_level.h"
#include "formats/packed_rules.h"
#include "net/host/frame_log.h"
#include "net/host/input_queue.h"
#include "support/check.h"
#include "support/lan.h"
#include "support/stage.h"

static const LevelInfo INFO = {"Déjà", "Someone", THEME_MOSS, 2, 3, "A sentence.", "Go in."};

static Diagnostics diagnostics;

static const Level *random_level(LevelKind kind)
{
    Draft draft = {.info = INFO};
    draft_at_random(&draft, kind, 3);
    return &stage_from_draft(&draft, 0, NULL)->level;
}

TEST(a_level_of_any_kind_survives_packing)
{
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
        const Level *level = random_level(kind);
        Bytes packed = {0};
        Level copy;
        level_pack(level, &packed);
        assert_true(level_unpack(&copy, packed.data, packed.size, "peer", &diagnostics));
        assert_int_equal(copy.hash, level->hash);
        assert_int_equal(copy.placement_count, level->placement_count);
        assert_memory_equal(&copy.info, &level->info, sizeof copy.info);
        level_free(&copy);
        bytes_free(&packed);
    }
}

TEST(a_packed_level_is_checked_like_a_file)
{
    Bytes packed = {0};
    Level level;
    level_pack(random_level(LEVEL_AIR), &packed);
    for (int size = 0; size < packed.size; size++) {
        assert_false(level_unpack(&level, packed.data, size, "peer", &diagnostics));
        assert_contains(diagnostics.error.text, "peer: the zone is damaged");
    }
    Level far_away = *random_level(LEVEL_AIR);
    far_away.world.triangles = &(Triangle){{{0, 0}, {1e30f, 0}, {0, 100}}};
    far_away.world.triangle_count = 1;
    packed.size = 0;
    level_pack(&far_away, &packed);
    assert_false(level_unpack(&level, packed.data, packed.size, "peer", &diagnostics));
    assert_contains(diagnostics.error.text, "outside the limits");
    bytes_free(&packed);
}

TEST(a_peer_gives_the_kind_and_valid_bounds_but_never_the_hash)
{
    const Level *level = random_level(LEVEL_AIR);
    Level forged = *level;
    forged.kind = LEVEL_FOOT;
    forged.bounds.max.x += 500;
    forged.hash++;
    Bytes packed = {0};
    Level copy;
    level_pack(&forged, &packed);
    assert_true(level_unpack(&copy, packed.data, packed.size, "peer", &diagnostics));
    assert_true(copy.kind == LEVEL_FOOT && copy.hash != level->hash && copy.hash != forged.hash);
    assert_near(copy.bounds.max.x, forged.bounds.max.x, 0);
    level_free(&copy);

    forged.bounds.max.x = 1e9f;
    packed.size = 0;
    level_pack(&forged, &packed);
    assert_false(level_unpack(&copy, packed.data, packed.size, "peer", &diagnostics));
    assert_contains(diagnostics.error.text, "the bounds are outside the limits");
    bytes_free(&packed);
}

TEST(rules_survive_packing)
{
    Rules rules = rules_default(MODE_DEATHMATCH);
    Rules copy = {0};
    rules.lives = MAX_LIVES;
    rules.tick_limit = 1 << 30;
    rules.seed = UINT64_MAX - 1;
    Bytes packed = {0};
    Wire wire = wire_writer(&packed);
    wire_rules(&wire, &rules);
    wire = wire_reader(packed.data, packed.size);
    wire_rules(&wire, &copy);
    assert_true(wire_finished(&wire));
    assert_true(copy.score == rules.score && copy.lives == rules.lives &&
                copy.seconds == rules.seconds && copy.tick_limit == rules.tick_limit &&
                copy.seed == rules.seed);
    bytes_free(&packed);
}

TEST(the_longest_names_and_rules_fit_their_messages)
{
    const Rules cup = {MODE_CUP, .carried.rounds = 1};
    const Message start = {MESSAGE_START, .start.rules = cup};
    Message hello = {MESSAGE_HELLO, .hello.versions = own_versions()};
    Message lobby = {MESSAGE_LOBBY, .lobby.rules = cup};
    Message party = {.type = MESSAGE_PARTY};
    memset(hello.hello.code, 'x', JOIN_CODE_SIZE - 1);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        lobby.lobby.seats[seat].kind = SEAT_PERSON;
        memset(lobby.lobby.seats[seat].name, 'x', PLAYER_NAME_SIZE - 1);
        memset(party.party.members[seat % MAX_LOCAL_PLAYERS].name, 'x', PLAYER_NAME_SIZE - 1);
    }
    hello.hello.party = party.party;
    const Message *const messages[] = {&hello, &lobby, &party, &start};
    for (int i = 0; i < COUNT_OF(messages); i++) {
        Bytes bytes = {0};
        Message decoded;
        message_encode(messages[i], &bytes);
        assert_int_equal(message_decode(&decoded, bytes.data, bytes.size - 1), MESSAGE_INCOMPLETE);
        assert_int_equal(message_decode(&decoded, bytes.data, bytes.size), bytes.size);
        bytes_free(&bytes);
    }
}

TEST(the_frame_log_forgets_only_past_its_cap)
{
    FrameLog log = {0};
    FrameCursor follower = {0};
    Frame frame = {0};
    while (frame_log_reaches(&log, &(FrameCursor){0})) {
        frame.seated++;
        frame.paused = log.count % 3 == 0;
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            frame.inputs[seat].heading = (uint8_t)(log.count + seat);
        }
        frame_log_add(&log, &frame);
        assert_true(frame_log_reaches(&log, &follower));
        const Frame read = frame_log_read(&log, &follower);
        assert_true(read.seated == frame.seated && read.paused == frame.paused &&
                    read.inputs[7].heading == frame.inputs[7].heading);
    }
    assert_true(log.count > SECONDS(85 * 60) && log.bytes.size < MAX_FRAME_LOG);
    frame_log_free(&log);
}

static bool send_buttons(InputQueue *queue, int frame, int sealed, uint16_t buttons)
{
    return input_queue_add(queue, frame, sealed, (Input[MAX_LOCAL_PLAYERS]){{.buttons = buttons}});
}

static unsigned buttons_at(InputQueue *queue, int frame)
{
    Input members[MAX_LOCAL_PLAYERS];
    input_queue_take(queue, frame, members);
    return members[0].buttons;
}

TEST(a_missing_input_repeats_and_then_goes_neutral)
{
    InputQueue queue = {0};
    assert_true(send_buttons(&queue, 2, 0, BUTTON_LEFT));
    for (int frame = 0; frame < 30; frame++) {
        const bool held = frame >= 2 && frame <= 2 + NEUTRAL_AFTER_TICKS;
        assert_int_equal(buttons_at(&queue, frame), held ? BUTTON_LEFT : 0);
    }
}

TEST(a_late_press_is_applied_on_the_next_tick)
{
    InputQueue queue = {0};
    send_buttons(&queue, 1, 10, BUTTON_DASH);
    send_buttons(&queue, 2, 10, BUTTON_JUMP);
    assert_int_equal(buttons_at(&queue, 10), BUTTON_DASH | BUTTON_JUMP);
    assert_int_equal(buttons_at(&queue, 11), BUTTON_JUMP);

    send_buttons(&queue, 3, 12, 0);
    send_buttons(&queue, 4, 12, BUTTON_JUMP);
    assert_int_equal(buttons_at(&queue, 12), 0);
    assert_int_equal(buttons_at(&queue, 13), BUTTON_JUMP);
}

TEST(inputs_out_of_order_or_far_ahead_are_refused)
{
    InputQueue queue = {0};
    assert_true(send_buttons(&queue, 5, 0, 0));
    assert_false(send_buttons(&queue, 5, 0, 0));
    assert_false(send_buttons(&queue, MAX_PREDICTION + 1, 0, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_of_any_kind_survives_packing),
        cmocka_unit_test(a_packed_level_is_checked_like_a_file),
        cmocka_unit_test(a_peer_gives_the_kind_and_valid_bounds_but_never_the_hash),
        cmocka_unit_test(rules_survive_packing),
        cmocka_unit_test(the_longest_names_and_rules_fit_their_messages),
        cmocka_unit_test(the_frame_log_forgets_only_past_its_cap),
        cmocka_unit_test(a_missing_input_repeats_and_then_goes_neutral),
        cmocka_unit_test(a_late_press_is_applied_on_the_next_tick),
        cmocka_unit_test(inputs_out_of_order_or_far_ahead_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
