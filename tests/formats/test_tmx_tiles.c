/* Tile layers: their encodings, their places, and the rules for which are solid. */
#include "tmx_text.h"

#define DATA(attributes, text)                                                                     \
    MAP("<layer name='a' width='3' height='2'><data " attributes ">" text "</data></layer>")
#define CHUNKS(chunks) "<layer name='solid'><data encoding='csv'>" chunks "</data></layer>"
#define TILE_2(attributes, body)                                                                   \
    "<tileset firstgid='1'><tile id='1' " attributes ">" body "</tile></tileset>"
#define COLLIDING_2 TILE_2("", PROPERTY("Collides", "true"))

/* Each holds 1, 0, a flipped 2, then only the flip bits, 3 and 0. */
TEST(every_encoding_gives_the_same_tiles)
{
    static const char *const MAPS[] = {
        DATA("encoding='csv'", "\n1,0,3758096386,\r\n2147483648, 3,0\n"),
        DATA("", "<tile gid='1'/><tile/><tile gid='3758096386'/><tile gid='2147483648'/>"
                 "<tile gid='3'/><tile gid='0'/>"),
        DATA("encoding='base64'", "\n  AQAAAAAAAAACAADgAAAAgAMAAAAAAAAA\n "),
        DATA("encoding='base64' compression='zlib'", "eJxjZIAAJgaGB0CqgRnKBwAQSAFn"),
        DATA("encoding='base64' compression='gzip'",
             "H4sIAAAAAAACA2NkgAAmBoYHQKqBGcoHAIFyB+MYAAAA"),
        DATA("encoding='base64' compression='zstd'", "KLUv/SAYrQAAgkEECfA5/0T/HUmZUqpqpE6hqh4A"),
    };
    static const Tile WANTED[] = {1, 0, 2, 0, 3, 0};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        const Tilemap *tiles = &read_map(MAPS[i])->draft.tiles;
        assert_string_equal(tiles_as_text(tiles), "/#.#/.#.");
        assert_memory_equal(tiles->cells, WANTED, sizeof WANTED);
    }
}

TEST(the_first_rule_that_finds_anything_decides)
{
#define GROUND LAYER("name='GROUND'", "1,0,0,0,0,0") LAYER("name='Walls'", "0,1,0,0,0,0")
#define SCENERY LAYER("name='art'", "0,0,2,1,0,0")
    static const char *const CASES[][3] = {
        {MAP(COLLIDING_2 GROUND SCENERY LAYER("name='Collision' visible='0'", "0,0,0,0,0,1")),
         "/.../..#", "solid or collision: \"Collision\""},
        {MAP(GROUND LAYER("name='x' class='SOLID'", "0,0,0,0,1,0")), "/.../.#.", "\"x\""},
        {MAP(GROUND "<group class='solid'><group>" SCENERY "</group></group>"), "/..#/#..",
         "\"art\""},
        {MAP(COLLIDING_2 GROUND SCENERY), "/..#/...", "the property collides or solid: \"art\""},
        {MAP(TILE_2("", PROPERTY("solid", "1")) GROUND SCENERY), "/..#/...", "property"},
        {MAP(TILE_2("", PROPERTY("collides", "false")) GROUND SCENERY), "/##./...",
         "platforms, ground, walls or terrain: \"GROUND\", \"Walls\""},
        {MAP(COLLIDING_2 GROUND), "/##./...", "ground"},
        {MAP(SHAPES("") GROUND), "/##./...", "ground"},
        {MAP("<imagelayer name='solid'/>" SCENERY), "/..#/#..", "the only tile layer: \"art\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Loaded *loaded = read_map(CASES[i][0]);
        assert_string_equal(tiles_as_text(&loaded->draft.tiles), CASES[i][1]);
        assert_contains(loaded->reading.solid_rule, CASES[i][2]);
    }
}

TEST(a_map_with_nothing_solid_says_what_to_do)
{
    assert_contains(refusal_of(MAP(SCENERY LAYER("name='sky'", "1,1,1,0,0,0") OBJECTS(""))),
                    "to \"solid\" (the layers are \"art\", \"sky\", \"things\")");
    assert_contains(refusal_of(MAP(SCENERY LAYER("name='solid'", "0,0,0,0,0,0"))),
                    "map.tmx:3: nothing is solid, because the layer \"solid\" is empty");
    assert_contains(refusal_of(MAP("")), "no layers");
}

TEST(tilesets_are_told_apart_by_their_first_id)
{
    scratch_write("sets/walls.tsx",
                  "<tileset><tile id='40'>" PROPERTY("collides", "true") "</tile></tileset>");
    const Loaded *loaded =
        read_map(MAP("<tileset firstgid='100' source='sets/walls.tsx'/><tileset firstgid='1'/>"
                     "<tileset firstgid='200' source=':/automap-tiles.tsx'/>" LAYER(
                         "name='a'", "41,140,141,2147483788,240,0")));
    assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/.#./#..");
    assert_int_equal(loaded->reading.path_count, 1);
    assert_contains(loaded->reading.paths[0], "/sets/walls.tsx");
}

TEST(only_what_is_called_backdrop_hides_the_sky)
{
    assert_string_equal(tiles_of(MAP(LAYER("name='Background'", "1,1,1,1,1,1") FLOOR)), "/.../###");
    assert_string_equal(tiles_of(MAP(FLOOR LAYER("name='backdrop'", "1,1,0,1,1,1"))), "/--./###");
    assert_string_equal(
        tiles_of(MAP(TILE_2("type='backdrop'", "") LAYER("name='solid'", "2,0,0,1,1,1"))),
        "/-../###");
}

TEST(offsets_add_up_and_the_map_grows_to_hold_them)
{
    const Loaded *loaded = read_map(MAP("<group offsetx='32'>" LAYER(
        "name='solid' offsetx='32' offsety='-30'", "1,0,0,0,1,0") "</group>"));
    assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/..#./...#/....");
    assert_contains(loaded->reading.diagnostics.warnings[0].text, "rounded to whole tiles");
}

TEST(an_infinite_map_is_cut_down_to_its_tiles_and_objects)
{
    const Loaded *loaded = read_map(INFINITE_MAP(
        CHUNKS("<chunk x='-2' y='-2' width='2' height='2'>0,1,0,1</chunk>"
               "<chunk x='0' y='-2' width='2' height='2'>1,1,0,0</chunk>")
            LAYER("name='empty'", "\n") OBJECTS("<object type='PIZZA' x='32' y='-32'/>")));
    assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/###/#..");
    assert_placed(loaded->draft.placements[0], ENTITY_HEALTH, 128, 64);
}

TEST(an_infinite_map_with_no_roof_gets_headroom_however_far_away_it_is)
{
    assert_string_equal(
        tiles_of(INFINITE_MAP(
            CHUNKS("<chunk x='-2000000000' y='2000000000' width='2' height='2'>1,0,1,1</chunk>"))),
        "/../../../../#./##");
}

TEST(painted_tiles_place_entities)
{
    const Draft *draft =
        &read_map(
             MAP("<tileset firstgid='1'><tile id='1' class='ledge'/><tile id='2' type='SOLDIER'/>"
                 "<tile id='3' type='block'/><tile id='4' type='BLOCK'/></tileset>" LAYER(
                     "name='solid'", "2,2,2147483651,1,4,5")))
             ->draft;
    assert_string_equal(tiles_as_text(&draft->tiles), "/.../##.");
    assert_int_equal(draft->placement_count, 3);
    assert_placed(draft->placements[0], ENTITY_LEDGE, 0, 0);
    assert_near(draft->placements[0].width, 128, 0);
    assert_placed(draft->placements[1], ENTITY_SOLDIER, 128, 0);
    assert_true(draft->placements[1].faces_left);
    assert_placed(draft->placements[2], ENTITY_BLOCK, 128, 64);
}

TEST(map_properties_give_the_name_author_and_theme)
{
    const LevelInfo *info =
        &read_map(MAP("<properties><property name='Name' value='Salt &amp; Caf&#233;'/>"
                      "<property name='author'>A&lt;B</property>"
                      "<property name='landmark' value='Falls'/><property name='light' value='2'/>"
                      "<property name='theme' value='EMBER'/></properties>" FLOOR))
             ->draft.info;
    assert_string_equal(info->name, "Salt & Caf\xc3\xa9");
    assert_string_equal(info->author, "A<B");
    assert_int_equal(info->theme, THEME_EMBER);
    assert_int_equal(info->landmark, 3);
    assert_int_equal(info->light, 2);
    assert_contains(
        read_map(MAP(PROPERTY("theme", "jungle") FLOOR))->reading.diagnostics.warnings[0].text,
        "unknown theme \"jungle\"");
}

TEST(an_old_map_with_a_doctype_and_a_byte_order_mark_is_read)
{
    assert_string_equal(tiles_of("\xef\xbb\xbf<?xml version='1.0' encoding='UTF-8'?>\r\n"
                                 "<!DOCTYPE map SYSTEM 'absent.dtd'>\r\n<!-- old -->" MAP(FLOOR)),
                        "/.../###");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_tiles),
        cmocka_unit_test(the_first_rule_that_finds_anything_decides),
        cmocka_unit_test(a_map_with_nothing_solid_says_what_to_do),
        cmocka_unit_test(tilesets_are_told_apart_by_their_first_id),
        cmocka_unit_test(only_what_is_called_backdrop_hides_the_sky),
        cmocka_unit_test(offsets_add_up_and_the_map_grows_to_hold_them),
        cmocka_unit_test(an_infinite_map_is_cut_down_to_its_tiles_and_objects),
        cmocka_unit_test(an_infinite_map_with_no_roof_gets_headroom_however_far_away_it_is),
        cmocka_unit_test(painted_tiles_place_entities),
        cmocka_unit_test(map_properties_give_the_name_author_and_theme),
        cmocka_unit_test(an_old_map_with_a_doctype_and_a_byte_order_mark_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
