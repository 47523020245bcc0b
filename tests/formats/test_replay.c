#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/memory.h"
#include "formats/replay/chunks.h"
#include "formats/replay/frame_tables.h"
#include "formats/replay/numbers.h"
#include "formats/replay_writer.h"
#include "support/film.h"
#include "support/frame_safety.h"
#include "support/zone_files.h"

static Diagnostics said;
static ReplayFrame played;

static void pack_piece(void *file, Bytes piece)
{
    assert_true(replay_pack_piece(&piece, file));
    bytes_free(&piece);
}

static Bytes write_frames(const ReplayFrame *(*frame_at)(int number), int count)
{
    Bytes file = {0};
    ReplayWriter *writer = replay_writer_create(1700000000, pack_piece, &file);
    for (int number = 0; number < count; number++) {
        const ReplayFrame *frame = frame_at(number);
        assert_true(replay_writer_add(writer, frame->level, frame->level_serial, &frame->scene,
                                      &frame->roster));
    }
    replay_writer_finish(writer);
    return file;
}

static Replay *open_bytes(uint8_t *bytes, int size)
{
    said = (Diagnostics){0};
    return replay_open_stream(fmemopen(bytes, (size_t)size, "rb"), "a.replay", &said);
}

static void assert_plays(Replay *replay, int number)
{
    assert_true(replay_read(replay, number, &played, &said.error));
    assert_frames_alike(&played, made_up_frame(number));
    assert_levels_alike(played.level, made_up_frame(number)->level);
}

static void assert_is_the_made_up_film(Replay *replay)
{
    assert_non_null(replay);
    assert_int_equal(said.warning_count, 0);
    assert_int_equal(replay_length(replay), MADE_UP_FRAMES);
    for (int number = 0; number < MADE_UP_FRAMES; number++) {
        assert_plays(replay, number);
    }
    const ReplaySummary *summary = replay_summary(replay);
    assert_string_equal(summary->zone, "Écho Cave");
    assert_string_equal(summary->roster.seats[1].name, "Bot 1");
    assert_true(summary->date == 1700000000 && summary->mode == MODE_CUP && summary->teams);
    assert_true(summary->decided && summary->winner == 1 && !summary->cut_short);
    assert_true(summary->scores[0] == 2 && summary->scores[3] == 32);
}

static Replay *open_fixture(const char *name)
{
    const char *checkout = getenv("VERSUS_SOURCE");
    const Path folder = path_join(checkout ? checkout : "..", "tests/fixtures");
    said = (Diagnostics){0};
    return replay_open(path_join(folder.text, name).text, &said);
}

TEST(a_match_that_the_first_release_recorded_plays)
{
    Replay *replay = open_fixture("replay-v1-match.replay");
    assert_non_null(replay);
    for (int number = 0; number < replay_length(replay); number++) {
        assert_true(replay_read(replay, number, &played, &said.error));
        assert_true(frame_is_safe(&played));
    }
    const Tally *tally = &played.scene.seats[0].tally;
    assert_true(played.scene.tick == 700 && tally->kills == 3 && tally->shots == 6);
    assert_true(played.level->kind == LEVEL_AIR && played.level->world.triangle_count == 9);
    assert_int_equal(played.level->placement_count, 19);
    assert_int_equal(level_count(played.level, ENTITY_SPAWN), 10);
    assert_true(played.level->placements[0].automatic);
    replay_close(replay);
}

TEST(the_fixture_of_every_version_plays)
{
    for (int version = 1; version <= REPLAY_VERSION; version++) {
        char name[64];
        snprintf(name, sizeof name, "replay-v%d.replay", version);
        Replay *replay = open_fixture(name);
        assert_is_the_made_up_film(replay);
        replay_close(replay);
    }
}

TEST(what_is_written_plays_in_any_order)
{
    static const int SEEKS[] = {299, 0, 239, 240, 239, 238, 237, 260, 259, 260, 260, 5, 4, 5, 6};
    Bytes file = write_frames(made_up_frame, MADE_UP_FRAMES);
    Replay *replay = open_bytes(file.data, file.size);
    assert_is_the_made_up_film(replay);
    for (int i = 0; i < COUNT_OF(SEEKS); i++) {
        assert_plays(replay, SEEKS[i]);
    }
    const int first_serial = played.level_serial;
    assert_true(replay_read(replay, INT32_MAX, &played, &said.error));
    assert_int_equal(played.scene.tick, MADE_UP_FRAMES);
    assert_int_not_equal(played.level_serial, first_serial);
    assert_true(replay_read(replay, -1, &played, &said.error));
    assert_int_equal(played.scene.tick, 1);
    replay_close(replay);
    bytes_free(&file);
}

TEST(the_next_kill_is_found_from_every_frame)
{
    Bytes file = write_frames(made_up_frame, MADE_UP_FRAMES);
    Replay *replay = open_bytes(file.data, file.size);
    int next = -1;
    for (int number = MADE_UP_FRAMES - 1; number >= -1; number--) {
        assert_int_equal(replay_next_kill(replay, number), next);
        next = number % MADE_UP_KILL_PERIOD == EVENT_KILL ? number : next;
    }
    assert_int_equal(replay_next_kill(replay, INT32_MIN), EVENT_KILL);
    assert_int_equal(replay_next_kill(replay, INT32_MAX), -1);
    replay_close(replay);
    bytes_free(&file);
}

TEST(a_cut_file_plays_up_to_the_cut)
{
    Bytes file = write_frames(made_up_frame, MADE_UP_FRAMES);
    int longest = 0;
    for (int size = 1; size < file.size; size += 1 + (file.size - size) / 16) {
        Replay *replay = open_bytes(file.data, size);
        if (replay) {
            assert_contains(said.warnings[0].text,
                            "a.replay: the replay was cut short, and plays up to 0:0");
            assert_true(replay_summary(replay)->cut_short && replay_length(replay) >= longest);
            longest = replay_length(replay);
            assert_plays(replay, longest - 1);
        } else {
            assert_int_equal(longest, 0);
            assert_contains(said.error.text,
                            size < SIGNATURE_SIZE ? "too short" : "before its first frame");
        }
        replay_close(replay);
    }
    assert_int_equal(longest, MADE_UP_FRAMES);
    bytes_free(&file);
}

TEST(damage_to_any_byte_is_reported)
{
    Bytes file = write_frames(made_up_frame, 3);
    for (int at = 0; at < file.size; at++) {
        file.data[at] ^= (uint8_t)(1 << at % 8);
        assert_null(open_bytes(file.data, file.size));
        assert_contains(said.error.text, at < 8 ? "a.replay: this is not a Versus replay"
                                                : "a.replay: the replay is damaged at 0:00 (byte ");
        file.data[at] ^= (uint8_t)(1 << at % 8);
    }
    bytes_free(&file);
}

TEST(a_newer_file_asks_for_an_update)
{
    Bytes file = write_frames(made_up_frame, 1);
    file.data[9] = REPLAY_VERSION + 1;
    const uLong checksum = crc32(0, file.data, 10);
    for (int i = 0; i < 4; i++) {
        file.data[13 - i] = (uint8_t)(checksum >> 8 * i);
    }
    assert_null(open_bytes(file.data, file.size));
    assert_contains(said.error.text, "a.replay: the replay is from a newer Versus");
    bytes_free(&file);
}

TEST(weapons_that_no_player_holds_are_stored_from_the_top_down)
{
    Scene *scene = &played.scene;
    *scene = (Scene){
        .shot_count = 2,
        .shots = {{.weapon = WEAPON_VORTEX}, {.weapon = WEAPON_GUARD}},
        .events = {2,
                   {{EVENT_KILL, .subject = WEAPON_HAZARD}, {EVENT_HIT, .subject = ENTITY_BOSS}}}};
    scene_renumber_weapons(scene);
    assert_int_equal(scene->shots[0].weapon, 7);
    assert_int_equal(scene->shots[1].weapon, 255);
    assert_int_equal(scene->events.items[0].subject, 254);
    assert_int_equal(scene->events.items[1].subject, ENTITY_BOSS);
}

TEST(a_path_that_is_no_file_is_refused)
{
    assert_null(replay_open(scratch_path("missing").text, &said));
    assert_contains(said.error.text, "missing: cannot open the replay: No such file");
    assert_null(replay_open(scratch_path("").text, &said));
    assert_contains(said.error.text, "this is not a file");
}

TEST(a_file_that_shrinks_while_it_plays_is_reported)
{
    Bytes file = write_frames(made_up_frame, 10 * CHUNK_FRAMES);
    const Path path = scratch_write_bytes("shrinking", file.data, (size_t)file.size);
    Replay *replay = replay_open(path.text, &said);
    assert_int_equal(truncate(path.text, 0), 0);
    assert_false(replay_read(replay, 0, &played, &said.error));
    assert_null(played.level);
    assert_contains(said.error.text, "the file has shrunk");
    replay_close(replay);
    bytes_free(&file);
}

/* Every field is a small number, which is often a kind, or else any bits at all. */
static const ReplayFrame *nonsense_frame(int number)
{
    static ReplayFrame frame;
    Rng rng = rng_seeded((uint64_t)number);
    for (size_t at = 0; at < sizeof frame; at += sizeof(uint32_t)) {
        const uint32_t word = rng_next(&rng) % (rng_next(&rng) % 2 == 0 ? 40 : UINT32_MAX);
        memcpy((char *)&frame + at, &word, sizeof word);
    }
    Scene *scene = &frame.scene;
    for (int i = 0; i < FRAME_TABLE_COUNT; i++) {
        const FrameTable *table = &FRAME_TABLES[i];
        if (table->matching != ROWS_FIXED) {
            memcpy((char *)&frame + table->count_offset, &table->format.capacity, sizeof(int));
        }
    }
    for (int i = 0; i < MAX_THINGS && number % 2 == 0; i++) {
        scene->things[i].id = 2 * (uint32_t)i;
    }
    frame.level = made_up_frame(0)->level;
    frame.level_serial = 1;
    return &frame;
}

TEST(nonsense_plays_as_something_safe_to_draw)
{
    Bytes file = write_frames(nonsense_frame, 40);
    Replay *replay = open_bytes(file.data, file.size);
    assert_int_equal(replay_length(replay), 40);
    for (int number = 0; number < replay_length(replay); number++) {
        assert_true(replay_read(replay, number, &played, &said.error));
        assert_true(frame_is_safe(&played));
    }
    replay_close(replay);
    bytes_free(&file);
}

TEST(a_deep_pool_keeps_its_depth)
{
    played.scene = (Scene){.thing_count = 1, .things = {{1, ENTITY_LAVA, .size = {2000, 1000}}}};
    scene_clamp(&played.scene);
    assert_near(played.scene.things[0].size.y, 1000, 0);
}

TEST(a_long_teleport_keeps_its_length)
{
    played.scene = (Scene){.events = {1, {{EVENT_TELEPORT, .direction = {9, 0}, .amount = 3000}}}};
    scene_clamp(&played.scene);
    assert_near(played.scene.events.items[0].amount, 3000, 0);
    assert_near(played.scene.events.items[0].direction.x, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_that_the_first_release_recorded_plays),
        cmocka_unit_test(the_fixture_of_every_version_plays),
        cmocka_unit_test(what_is_written_plays_in_any_order),
        cmocka_unit_test(the_next_kill_is_found_from_every_frame),
        cmocka_unit_test(a_cut_file_plays_up_to_the_cut),
        cmocka_unit_test(damage_to_any_byte_is_reported),
        cmocka_unit_test(a_newer_file_asks_for_an_update),
        cmocka_unit_test(weapons_that_no_player_holds_are_stored_from_the_top_down),
        cmocka_unit_test(a_path_that_is_no_file_is_refused),
        cmocka_unit_test(a_file_that_shrinks_while_it_plays_is_reported),
        cmocka_unit_test(nonsense_plays_as_something_safe_to_draw),
        cmocka_unit_test(a_deep_pool_keeps_its_depth),
        cmocka_unit_test(a_long_teleport_keeps_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
