/* A level that is written as a Tiled map reads back as itself. */
#include "formats/catalogue.h"
#include "formats/random/arena.h"
#include "formats/tmx_writer.h"
#include "support/check.h"
#include "support/sandbox.h"

enum {
    SEEDS = 6
};

/* Frees the level. */
static void check_round_trip(Level *level)
{
    const Path folder = sandbox_make();
    Bytes xml = {0};
    assert_true(tmx_write(&xml, level, "a <picture> & so on.png"));
    bytes_append(&xml, "", 1);
    const Path file = sandbox_write(&folder, "saved.tmx", (const char *)xml.data);
    Level saved;
    Reading reading = {0};
    if (!zone_file_load(&saved, file.text, &reading) || reading.diagnostics.warning_count > 0 ||
        saved.hash != level->hash) {
        fail_msg("%s differs. %s%s", level->info.name, reading.diagnostics.error.text,
                 reading.diagnostics.warnings[0].text);
    }
    assert_string_equal(saved.info.name, level->info.name);
    assert_string_equal(saved.info.author, level->info.author);
    assert_string_equal(saved.info.description, level->info.description);
    assert_int_equal(saved.info.theme, level->info.theme);
    assert_int_equal(saved.info.landmark, level->info.landmark);
    assert_int_equal(saved.info.light, level->info.light);
    for (int cell = 0; cell < level->tiles.columns * level->tiles.rows; cell++) {
        assert_int_equal(saved.tiles.cells[cell], level->tiles.cells[cell]);
    }
    level_free(&saved);
    level_free(level);
    reading_free(&reading);
    bytes_free(&xml);
    sandbox_remove(&folder);
}

static void check_file(const char *path)
{
    Level level;
    Reading reading = {0};
    assert_true(zone_file_load(&level, path, &reading));
    reading_free(&reading);
    check_round_trip(&level);
}

TEST(shipped_zones_come_back)
{
    Catalogue shipped = {0};
    Error error;
    assert_true(catalogue_add_folder(&shipped, "data/zones", &error));
    assert_true(shipped.count > 0);
    for (int i = 0; i < shipped.count; i++) {
        check_file(shipped.paths[i].text);
    }
    catalogue_free(&shipped);
}

TEST(random_arenas_come_back)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
            Level level;
            Diagnostics diagnostics = {0};
            assert_true(arena_make(&level, kind, seed, &diagnostics));
            check_round_trip(&level);
        }
    }
}

TEST(every_kind_of_entity_material_and_look_comes_back)
{
    Draft draft = {.info = {.name = "<Tom> & \"Zoë\""}, .gravity = 0.3f};
    Diagnostics diagnostics = {0};
    const Origin origin = {0};
    assert_true(draft_add_tilemap(&draft, 2 * ENTITY_KIND_COUNT + 4, 16, origin, &diagnostics));
    for (int column = 0; column < draft.tiles.columns; column++) {
        const Vec2 tip = tile_box(column, 14).min;
        draft.material = (Material)(column % MATERIAL_COUNT);
        draft_set_tile(&draft, column, 15, TILE_LOOKS - column);
        draft_set_tile(&draft, column, 0, -1 - column);
        const Triangle spike = {{tip, {tip.x + 10.5f, tip.y + 64}, {tip.x, tip.y + 64}}};
        assert_true(draft_add_triangle(&draft, spike, origin, &diagnostics));
    }
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        const Vec2 corner = tile_box(2 * (int)kind, 6).min;
        const Placement placement = {kind,
                                     corner,
                                     {corner.x - 30, 100.25f},
                                     .width = 100,
                                     .height = 70,
                                     .amount = 1.3f,
                                     .faces_left = true,
                                     .direction = DIRECTION_LEFT,
                                     .variant = (uint8_t)(kind_variant_count(kind) - 1)};
        assert_true(!ENTITY_KINDS[kind].name ||
                    draft_place(&draft, placement, origin, &diagnostics));
    }
    Level level;
    assert_true(level_build(&level, &draft, "all", &diagnostics));
    draft_free(&draft);
    check_round_trip(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shipped_zones_come_back),
        cmocka_unit_test(random_arenas_come_back),
        cmocka_unit_test(every_kind_of_entity_material_and_look_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
