/* Replays from releases that store less than this one, or more, and the levels in them. */
#include <math.h>

#include "formats/packed_level.h"
#include "formats/replay/chunks.h"
#include "formats/replay/frames.h"
#include "formats/replay/opening.h"
#include "support/check.h"
#include "support/film.h"

enum {
    FRAMES = 60,
    MOST_FIELDS = 128,
};

static Diagnostics said;
static ReplayFrame played, expected;
static Bytes file;

static void add_chunk(ChunkKind kind, int frames, Bytes *body)
{
    assert_true(chunk_pack((ChunkHead){.kind = (uint8_t)kind, .frames = (uint8_t)frames},
                           body->data, body->size, &file));
    body->size = 0;
}

/* The start of the made-up film, under an opening that `claims` one schema, with frames in
 * `written`. */
static Replay *open_recording(const Opening *claims, const Schema *written, const Level *level)
{
    Bytes body = {0};
    bytes_free(&file);
    opening_write(claims, &body);
    add_chunk(CHUNK_START, 0, &body);
    level_pack(level, &body);
    add_chunk(CHUNK_LEVEL, 0, &body);
    Coder coder = coder_writer(&body);
    Frames frames = {0};
    frames_init(&frames, written);
    for (int number = 0; number < FRAMES; number++) {
        played = *made_up_frame(number);
        frames_carry(&frames, &coder, &played);
    }
    coder_flush(&coder);
    add_chunk(CHUNK_SCENES, FRAMES, &body);
    add_chunk(CHUNK_END, 0, &body);
    frames_free(&frames);
    bytes_free(&body);
    said = (Diagnostics){0};
    return replay_open_stream(fmemopen(file.data, (size_t)file.size, "rb"), "a.replay", &said);
}

TEST(fields_and_tables_that_a_file_lacks_read_as_zero)
{
    /* No guards or distance in a seat's tally, no revival, and no shots or cones. */
    static const int FIELDS[] = {29, 2, 14, 12, 20, 4, 7, 11};
    Opening older = opening_default();
    schema_trim(&older.frame_schema, FIELDS, COUNT_OF(FIELDS));
    Replay *replay = open_recording(&older, &older.frame_schema, made_up_frame(0)->level);
    assert_non_null(replay);
    for (int number = 0; number < FRAMES; number++) {
        expected = played = *made_up_frame(number);
        expected.scene.shot_count = expected.scene.cone_count = 0;
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            expected.scene.seats[seat].tally.guards = 0;
            expected.scene.seats[seat].tally.distance = 0;
            expected.scene.seats[seat].revival = 0;
        }
        assert_true(replay_read(replay, number, &played, &said.error));
        assert_frames_alike(&played, &expected);
    }
    replay_close(replay);
}

TEST(a_level_from_before_a_field_was_added_has_it_zero)
{
    /* A heading, and one tile, from a release that had no placements. */
    static const int FIELDS[] = {10, 1, 1};
    Schema older = level_schema();
    schema_trim(&older, FIELDS, COUNT_OF(FIELDS));
    Level stored = {
        .kind = LEVEL_FOOT, .bounds = tile_box(0, 0), .tiles = {.columns = 1, .rows = 1}};
    Bytes packed = {0};
    Coder coder = coder_writer(&packed);
    records_carry(&coder, &older.tables[0], &stored, 1, sizeof stored);
    records_carry(&coder, &older.tables[2], &(Tile){-5}, 1, sizeof(Tile));
    coder_flush(&coder);
    Level level;
    assert_true(level_unpack_as_played(&level, &packed, &older, "older", &said));
    assert_true(level.tiles.cells[0] == -5 && level.placement_count == 0);
    level_free(&level);
    bytes_free(&packed);
}

static void assert_asks_for_an_update(const Opening *newer)
{
    const Schema own = frame_schema();
    assert_null(open_recording(newer, &own, made_up_frame(0)->level));
    assert_contains(said.error.text, "a.replay: the replay is from a newer Versus");
}

/* Each of the ways in which `schema`, which is part of `newer`, can grow. */
static void assert_growth_asks_for_an_update(const Opening *newer, Schema *schema, int table)
{
    const Schema own = *schema;
    RowField fields[MOST_FIELDS] = {0};
    for (int i = 0; i < own.tables[table].field_count; i++) {
        fields[i] = own.tables[table].fields[i];
    }
    schema->tables[schema->table_count++] = own.tables[table];
    assert_asks_for_an_update(newer);

    *schema = own;
    schema->tables[table].capacity++;
    assert_asks_for_an_update(newer);

    *schema = own;
    schema->tables[table].fields = fields;
    schema->tables[table].field_count++;
    assert_asks_for_an_update(newer);

    schema->tables[table].field_count--;
    for (int i = 0; i < own.tables[table].field_count; i++) {
        if (fields[i].holds == HOLDS_NAME) {
            fields[i].high++;
            assert_asks_for_an_update(newer);
            fields[i].high--;
        }
    }
    *schema = own;
}

TEST(a_file_that_stores_more_asks_for_an_update)
{
    Opening newer = opening_default();
    for (int table = 0; table < newer.frame_schema.table_count; table++) {
        assert_growth_asks_for_an_update(&newer, &newer.frame_schema, table);
    }
    for (int table = 0; table < newer.level_schema.table_count; table++) {
        assert_growth_asks_for_an_update(&newer, &newer.level_schema, table);
    }
    newer.vocabulary++;
    assert_asks_for_an_update(&newer);
}

static bool level_plays(const Level *level)
{
    const Opening own = opening_default();
    Replay *replay = open_recording(&own, &own.frame_schema, level);
    assert_non_null(replay);
    const bool read = replay_read(replay, 0, &played, &said.error);
    if (read) {
        assert_levels_alike(played.level, level);
    }
    replay_close(replay);
    return read;
}

TEST(a_level_is_shown_as_it_was_played)
{
    Level level = *made_up_frame(0)->level;
    level.kind = LEVEL_AIR;
    level.bounds = (Rect){{-300, -200}, {5000, 1000}};
    assert_true(level_plays(&level));
}

static void assert_level_refused(const Level *level, const char *cause)
{
    assert_false(level_plays(level));
    assert_contains(said.error.text, "its zone is not valid");
    assert_contains(said.error.text, cause);
}

TEST(a_level_goes_through_the_validator)
{
    const Level valid = *made_up_frame(0)->level;
    Level level = valid;
    level.bounds.max.x = 1000;
    assert_level_refused(&level, "the bounds must hold every triangle");
    level.bounds.max.x = NAN;
    assert_level_refused(&level, "the bounds are outside the limits");

    level = valid;
    level.world.triangle_count = level.tiles.columns = level.tiles.rows = 0;
    assert_level_refused(&level, "no triangles and no tile map");

    Placement placements[MAX_AUTOMATIC + 1] = {{.kind = ENTITY_PILOT}};
    level = valid;
    level.placements = placements;
    level.placement_count = 1;
    assert_level_refused(&level, "cannot be placed");
    for (int i = 0; i < COUNT_OF(placements); i++) {
        placements[i] = (Placement){.kind = ENTITY_SPAWN, .automatic = true};
    }
    level.placement_count = COUNT_OF(placements);
    assert_level_refused(&level, "automatic entities");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_and_tables_that_a_file_lacks_read_as_zero),
        cmocka_unit_test(a_level_from_before_a_field_was_added_has_it_zero),
        cmocka_unit_test(a_file_that_stores_more_asks_for_an_update),
        cmocka_unit_test(a_level_is_shown_as_it_was_played),
        cmocka_unit_test(a_level_goes_through_the_validator),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    bytes_free(&file);
    return failed;
}
