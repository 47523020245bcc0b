/* Materials, liquids, forces and directions, from Tiled maps and from entity lists. */
#include <stdlib.h>
#include <string.h>

#include "formats/packed_level.h"
#include "tmx_text.h"

#define TILESET(tiles) "<tileset firstgid='1' tilewidth='32' tileheight='32'>" tiles "</tileset>"
#define TILE(attributes, body) "<tile " attributes ">" body "</tile>"
#define BOX(type, body)                                                                            \
    "<object type='" type "' x='16' y='8' width='64' height='24'>" body "</object>"
#define MADE_OF(material, csv)                                                                     \
    "<layer name='rock'>" PROPERTY("material", material) "<data encoding='csv'>" csv               \
                                                         "</data></layer>"
#define ROOM "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 -1\n1 1 1 1 1 1\n"

static void assert_has(const char *text, const char *wanted)
{
    if (!strstr(text, wanted)) {
        fail_msg("\"%s\" does not have \"%s\"", text, wanted);
    }
}

static void assert_box(Rect box, float left, float top, float right, float bottom)
{
    assert_near(box.min.x, left, 0);
    assert_near(box.min.y, top, 0);
    assert_near(box.max.x, right, 0);
    assert_near(box.max.y, bottom, 0);
}

TEST(a_tile_or_an_object_outranks_the_material_of_its_layer_or_group)
{
    const Loaded *loaded = read_map(
        MAP(TILESET(TILE("id='1'", PROPERTY("material", "Hard")))
                FLOOR MADE_OF("SOFT", "1,2,0,0,0,0") "<group>" PROPERTY("material", "ice")
                    OBJECTS(BOX("", "") BOX("", PROPERTY("material", "bouncy"))) "</group>"));
    const uint8_t tiles[] = {MATERIAL_SOFT, 0, 0, 0, 0, 0};
    const uint8_t triangles[] = {MATERIAL_ICE, MATERIAL_ICE, MATERIAL_BOUNCY, MATERIAL_BOUNCY};
    assert_int_equal(tilemap_count_solid(&loaded->draft.tiles), 5);
    assert_memory_equal(loaded->draft.tiles.materials, tiles, sizeof tiles);
    assert_int_equal(loaded->draft.triangle_count, 4);
    assert_memory_equal(loaded->draft.materials, triangles, sizeof triangles);
    assert_string_equal(warnings_of(loaded), "");
}

TEST(a_layer_with_a_material_is_solid_alone_or_beside_an_unnamed_one)
{
    assert_int_equal(
        tilemap_count_solid(&read_map(MAP(MADE_OF("ice", "0,0,0,1,1,1")))->draft.tiles), 3);
    const Loaded *loaded =
        read_map(MAP(LAYER("name='a'", "1,0,0,0,0,0") MADE_OF("ice", "0,0,0,1,1,1")));
    assert_int_equal(tilemap_count_solid(&loaded->draft.tiles), 4);
}

TEST(a_map_gives_its_areas_gravity_and_description)
{
    const Draft *draft =
        &read_map(
             MAP(PROPERTY("gravity", "0.2") FLOOR OBJECTS(
                 BOX("LAVA", PROPERTY("rise", "1.5")) BOX("gravity", PROPERTY("strength", "2"))
                     BOX("WIND", PROPERTY("direction",
                                          "Left")) "<object type='TELEPORT' x='0' y='0'><polyline "
                                                   "points='0,0 64,0'/></object>")))
             ->draft;
    const Placement *placed = draft->placements;
    assert_near(draft->gravity, 0.2f, 0);
    assert_int_equal(draft->placement_count, 4);
    assert_box(area_extent(&placed[0]), 32, -80, 160, 64);
    assert_int_equal(placed[1].direction, DIRECTION_DOWN);
    assert_near(placed[1].amount, 2, 0);
    assert_int_equal(placed[2].direction, DIRECTION_LEFT);
    assert_near(placed[2].amount, 1, 0);
    assert_placed(placed[3], ENTITY_TELEPORT, 0, 0);
    assert_near(placed[3].end.x, 128, 0);
    draft = &read_map(MAP(PROPERTY("description", "Hot, and deep.") FLOOR))->draft;
    assert_string_equal(draft->info.description, "Hot, and deep.");
}

TEST(spikes_point_as_their_tile_is_flipped_and_turned)
{
    /* By Tiled's three bits: diagonal, down and across. */
    static const Direction FLIPPED[] = {DIRECTION_UP,   DIRECTION_LEFT, DIRECTION_DOWN,
                                        DIRECTION_LEFT, DIRECTION_UP,   DIRECTION_RIGHT,
                                        DIRECTION_DOWN, DIRECTION_RIGHT};
    for (unsigned flips = 0; flips < 8; flips++) {
        char map[512];
        snprintf(
            map, sizeof map,
            MAP(TILESET(TILE("id='1' type='SPIKES'", "")) FLOOR LAYER("name='a'", "0,%u,0,0,0,0")),
            flips << 29 | 2);
        const Loaded *loaded = read_map(map);
        assert_placed(loaded->draft.placements[0], ENTITY_SPIKES, 64, 0);
        assert_int_equal(loaded->draft.placements[0].direction, FLIPPED[flips]);
        assert_string_equal(warnings_of(loaded), "");
    }
    const Loaded *loaded = read_map(MAP(TILESET(TILE("id='1' type='SPIKES'", "")) FLOOR OBJECTS(
        "<object gid='1073741826' x='0' y='32'/><object gid='2' x='32' y='0' rotation='90'/>"
        "<object gid='2' x='32' y='32' rotation='-90'/>"
        "<object gid='2' x='32' y='0' rotation='180'>" PROPERTY("direction", "down") "</object>")));
    const Placement *placed = loaded->draft.placements;
    assert_box(placement_box(&placed[0]), 4, 0, 60, 24);
    assert_box(placement_box(&placed[1]), 64, 4, 88, 60);
    assert_box(placement_box(&placed[2]), 40, 4, 64, 60);
    assert_box(placement_box(&placed[3]), 4, 0, 60, 24);
    assert_string_equal(warnings_of(loaded), "");
}

TEST(sideways_spikes_line_the_wall_of_their_box)
{
    const Draft *draft =
        &read_map(MAP(FLOOR OBJECTS("<object type='SPIKES' width='64' height='64'>" PROPERTY(
                      "direction", "left") "</object>")))
             ->draft;
    assert_int_equal(draft->placement_count, 2);
    assert_placed(draft->placements[0], ENTITY_SPIKES, 64, 0);
    assert_placed(draft->placements[1], ENTITY_SPIKES, 64, 64);
}

TEST(painted_water_joins_up_and_never_gets_a_map_refused)
{
    const Draft *draft = &read_map(MAP(TILESET(TILE("id='1' type='WATER'", ""))
                                           FLOOR LAYER("name='a'", "0,2,2,0,2,2")))
                              ->draft;
    assert_int_equal(draft->placement_count, 1);
    assert_box(placement_box(&draft->placements[0]), 64, 0, 192, 128);
    char *puddles = repeated(
        MAP_START("width='401' height='1'")
            TILESET(TILE("id='1' type='WATER'", "")) "<layer name='solid'><data encoding='csv'>",
        "2,0,", 200, "1</data></layer></map>");
    const Loaded *loaded = read_map(puddles);
    free(puddles);
    assert_int_equal(loaded->draft.placement_count, 0);
    assert_has(warnings_of(loaded), "past the limit of 64 boxes");
}

TEST(another_games_walls_of_lava_and_barrels_stay_walls)
{
    const Draft *draft =
        &read_map(MAP(TILESET(TILE("id='0' type='lava'", "") TILE("id='1' type='Barrel'", ""))
                          LAYER("name='solid'", "0,0,0,1,2,1")))
             ->draft;
    assert_int_equal(draft->placement_count, 0);
    assert_int_equal(tilemap_count_solid(&draft->tiles), 3);
}

TEST(a_maps_slips_are_named_with_what_would_do)
{
    static const char *const CASES[][2] = {
        {MAP(FLOOR MADE_OF("sfot", "0,0,0,0,0,0")),
         "map.tmx:3: the value \"sfot\" of the property material is ignored: it must be one of "
         "hard, soft, ice, bouncy, volatile"},
        {MAP(SHAPES(BOX("", PROPERTY("materal", "ice")))), "did you mean \"material\"?"},
        {MAP(PROPERTY("gravity", "9.8") FLOOR), "it must be from 0.2 to 2"},
        {MAP(PROPERTY("material", "soft") FLOOR), "give it to a layer"},
        {MAP(FLOOR OBJECTS(BOX("WIND", PROPERTY("direction", "north")))), "UP, RIGHT, DOWN, LEFT"},
        {MAP(FLOOR OBJECTS(BOX("GRAVITY", PROPERTY("strength", "0")))), "above 0 and at most 4"},
        {MAP(FLOOR OBJECTS(BOX("LAVA", PROPERTY("rise", "-1")))), "from 0 to 512 tiles"},
        {MAP(FLOOR OBJECTS(BOX("WATER", "<ellipse/>"))), "the rectangle around its shape"},
        {MAP(FLOOR OBJECTS(BOX("WATR", ""))), "did you mean WATER?"},
        {MAP(FLOOR OBJECTS("<object type='WATER'><point/></object>")), "WATER has no size"},
        {MAP(FLOOR OBJECTS("<object type='SPRING' rotation='30'/>")), "drawn at a slant"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_has(warnings_of(read_map(CASES[i][0])), CASES[i][1]);
    }
}

TEST(an_entity_list_gives_areas_directions_gravity_and_a_description)
{
    const Draft *draft =
        &accepted(parse_zone("list.dat",
                             "WATER 1 2 30 40\nlava 0 100 64 64 50\nWIND 0 0 9 9\nGRAVITY 0 0 9 9\n"
                             "WIND,0,0,9,9,left,2.5\nSPIKES 0 0 down\nTELEPORT 1 2 3 4\n"
                             "gravity 0.5\nDESCRIPTION Hot, and deep.\n"))
             ->draft;
    const Placement *placed = draft->placements;
    assert_int_equal(draft->placement_count, 7);
    assert_box(area_extent(&placed[0]), 1, 2, 31, 42);
    assert_box(area_extent(&placed[1]), 0, 50, 64, 164);
    assert_int_equal(placed[2].direction, DIRECTION_UP);
    assert_int_equal(placed[3].direction, DIRECTION_DOWN);
    assert_int_equal(placed[4].direction, DIRECTION_LEFT);
    assert_near(placed[4].amount, 2.5f, 0);
    assert_int_equal(placed[5].direction, DIRECTION_DOWN);
    assert_near(placed[6].end.y, 4, 0);
    assert_near(draft->gravity, 0.5f, 0);
    assert_string_equal(draft->info.description, "Hot, and deep.");
}

TEST(an_entity_lists_slips_are_refused_with_what_would_do)
{
    static const char *const CASES[][2] = {
        {"\nROCK sfot", "list.dat:2: \"sfot\" should be one of hard, soft, ice, bouncy, volatile"},
        {"ROCK hard\nROCK ice", "list.dat:2: ROCK is given twice"},
        {"ROKC soft", "DESCRIPTION, ROCK"},
        {"GRAVITY 0", "from 0.2 to 2"},
        {"GRAVITY 1\nGRAVITY 2", "given twice"},
        {"WATER 0 0", "WATER takes x y width height [rise]"},
        {"WATER 0 0 0 5", "width and height of WATER"},
        {"LAVA 0 0 5 5 -1", "the rise of LAVA"},
        {"WIND 0 0 5 5 2", "\"2\" should be one of UP, RIGHT, DOWN, LEFT"},
        {"WIND 0 0 5 5 up 0", "above 0 and at most 4"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Loaded *loaded = parse_zone("list.dat", CASES[i][0]);
        assert_false(loaded->succeeded);
        assert_has(loaded->error, CASES[i][1]);
    }
}

TEST(rock_holds_for_the_files_before_it_and_after_it)
{
    scratch_write("both/a.dat", "1\n0 0 64 0 0 64\n");
    scratch_write("both/b.dat", "rock soft\n");
    scratch_write("both/c.dat", ROOM);
    const Level *level = &accepted(load_zone(scratch_path("both").text))->level;
    assert_int_equal(level->world.materials[0], MATERIAL_SOFT);
    assert_int_equal(level->tiles.materials[17], MATERIAL_HARD);
    assert_int_equal(level->tiles.materials[18], MATERIAL_SOFT);
    assert_int_equal(level->shards.soft_count, 6 * 8 + 4);
}

TEST(a_description_is_printable_cut_to_size_and_packed_with_its_level)
{
    char *line = repeated("DESCRIPTION \302\233", "long ", 40, "\n");
    scratch_write("told/a.dat", ROOM);
    scratch_write("told/b.dat", line);
    free(line);
    const Loaded *loaded = accepted(load_zone(scratch_path("told").text));
    assert_has(warnings_of(loaded), "DESCRIPTION is cut to 127 bytes");
    assert_null(strstr(loaded->level.info.description, "\302\233"));
    Bytes packed = {0};
    Level copy;
    Diagnostics diagnostics = {0};
    level_pack(&loaded->level, &packed);
    assert_true(level_unpack(&copy, packed.data, packed.size, "peer", &diagnostics));
    assert_true(strlen(copy.info.description) > 120);
    assert_string_equal(copy.info.description, loaded->level.info.description);
    level_free(&copy);
    bytes_free(&packed);
}

/* Open air over rows of 128 soft tiles. */
static const Loaded *load_soft_rows(int rows)
{
    char *solid = repeated("", "1 ", 128, "\n");
    char *open = repeated("", "0 ", 128, "\n");
    char *air = repeated("", open, 4, "");
    char *tiles = repeated(air, solid, rows, "");
    scratch_write("deep/tiles.dat", tiles);
    scratch_write("deep/list.dat", "ROCK soft\n");
    free(tiles);
    free(air);
    free(open);
    free(solid);
    return load_zone(scratch_path("deep").text);
}

TEST(soft_rock_is_taken_up_to_its_limit_and_refused_past_it)
{
    assert_int_equal(accepted(load_soft_rows(64))->level.shards.soft_count, MAX_SHARDS);
    const Loaded *loaded = load_soft_rows(65);
    assert_false(loaded->succeeded);
    assert_has(loaded->error, "deep: the soft rock is past the limit of 65536 shards");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_or_an_object_outranks_the_material_of_its_layer_or_group),
        cmocka_unit_test(a_layer_with_a_material_is_solid_alone_or_beside_an_unnamed_one),
        cmocka_unit_test(a_map_gives_its_areas_gravity_and_description),
        cmocka_unit_test(spikes_point_as_their_tile_is_flipped_and_turned),
        cmocka_unit_test(sideways_spikes_line_the_wall_of_their_box),
        cmocka_unit_test(painted_water_joins_up_and_never_gets_a_map_refused),
        cmocka_unit_test(another_games_walls_of_lava_and_barrels_stay_walls),
        cmocka_unit_test(a_maps_slips_are_named_with_what_would_do),
        cmocka_unit_test(an_entity_list_gives_areas_directions_gravity_and_a_description),
        cmocka_unit_test(an_entity_lists_slips_are_refused_with_what_would_do),
        cmocka_unit_test(rock_holds_for_the_files_before_it_and_after_it),
        cmocka_unit_test(a_description_is_printable_cut_to_size_and_packed_with_its_level),
        cmocka_unit_test(soft_rock_is_taken_up_to_its_limit_and_refused_past_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
