/* Where Tiled draws a tile, the shapes that tiles have, and the kind and edges of the zone. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/packed_level.h"
#include "tmx_text.h"

#define SET(attributes, body) "<tileset firstgid='1' " attributes ">" body "</tileset>"
#define SIZE_32 "tilewidth='32' tileheight='32' "
#define SHAPED(objects) "<tile id='1'><objectgroup>" objects "</objectgroup></tile>"
/* Its right angle is at the bottom right, and it is half a tile high. */
#define RAMP SHAPED("<object y='32'><polygon points='0,0 32,-16 32,0'/></object>")
#define ROOM(body) MAP_START("width='6' height='5'") body "</map>"
#define GROUND(tile)                                                                               \
    LAYER("name='solid'", "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0," tile ",0,0,0,1,1,1,1,1,1")
#define WEDGE SHAPES("<object x='64' y='128'><polygon points='0,0 32,-16 32,0'/></object>")

static void assert_corners(const Draft *draft, const Vec2 wanted[3])
{
    assert_int_equal(draft->triangle_count, 1);
    for (int i = 0; i < 3; i++) {
        bool found = false;
        for (int corner = 0; corner < 3; corner++) {
            found |= vec2_distance(draft->triangles[0].corners[corner], wanted[i]) == 0;
        }
        assert_true(found);
    }
}

TEST(a_tilesets_offset_alignment_and_sizes_move_its_entities)
{
#define GEM "<tile id='1' type='PIZZA'/>"
#define OFFSET "<tileoffset x='8' y='-16'/>"
#define AT(attributes) FLOOR OBJECTS("<object gid='2' x='32' y='64' " attributes "/>")
#define PAINTED FLOOR LAYER("", "0,2,0,0,0,0")
    static const struct {
        const char *map;
        Vec2 position;
    } CASES[] = {
        {MAP(SET(SIZE_32, OFFSET GEM) AT("")), {80, 32}},
        {MAP(SET(SIZE_32, OFFSET GEM) AT("width='64' height='64'")), {128, -32}},
        {MAP(SET(SIZE_32, OFFSET GEM) AT("rotation='90'")), {96, 144}},
        {MAP(SET(SIZE_32 "objectalignment='center'", OFFSET GEM) AT("")), {48, 64}},
        {MAP(SET(SIZE_32 "fillmode='preserve-aspect-fit'", OFFSET GEM)
                 AT("width='96' height='32'")),
         {144, 32}},
        {MAP(SET(SIZE_32, "<tileoffset x='8' y='4'/>" GEM) PAINTED), {80, 8}},
        {MAP(SET("tilewidth='64' tileheight='64'", GEM) PAINTED), {96, -32}},
        {MAP(SET("tilewidth='64' tileheight='64' tilerendersize='grid'", GEM) PAINTED), {64, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_placed(read_map(CASES[i].map)->draft.placements[0], ENTITY_HEALTH,
                      CASES[i].position.x, CASES[i].position.y);
    }
}

TEST(a_tilesets_offset_moves_walls_by_whole_tiles_and_the_rest_is_told)
{
    const Loaded *loaded = read_map(MAP(SET(SIZE_32, "<tileoffset y='-32'/>") FLOOR));
    assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/###/...");
    assert_string_equal(warnings_of(loaded), "");
    assert_contains(warnings_of(read_map(MAP(SET(SIZE_32, "<tileoffset y='4'/>") FLOOR))),
                    "3 wall tiles drawn at another size or off the grid");
    assert_contains(warnings_of(read_map(MAP(SET("tilewidth='64' tileheight='32'", "") FLOOR))),
                    "3 wall tiles drawn at another size");
}

TEST(a_tiles_shape_is_flipped_with_it)
{
    /* In the order of the three flip bits: across, down, diagonal. */
    static const Vec2 WANTED[8][3] = {
        {{0, 64}, {64, 32}, {64, 64}}, {{64, 0}, {32, 64}, {64, 64}}, {{0, 0}, {64, 32}, {64, 0}},
        {{64, 64}, {32, 0}, {64, 0}},  {{64, 64}, {0, 32}, {0, 64}},  {{0, 0}, {32, 64}, {0, 64}},
        {{64, 0}, {0, 32}, {0, 0}},    {{0, 64}, {32, 0}, {0, 0}},
    };
    for (unsigned flips = 0; flips < 8; flips++) {
        char map[512];
        snprintf(map, sizeof map, MAP(SET(SIZE_32, RAMP) LAYER("", "%u,0,0,1,1,1")),
                 flips << 29 | 2);
        const Loaded *loaded = read_map(map);
        assert_corners(&loaded->draft, WANTED[flips]);
        assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/.../###");
        assert_int_equal(loaded->reading.shaped_tiles, 1);
    }
}

TEST(a_tile_object_that_is_a_wall_has_its_tiles_shape)
{
    const Loaded *loaded = read_map(
        MAP(SET(SIZE_32, RAMP) SHAPES("<object gid='2147483650' y='32' width='64' height='32'/>")));
    assert_corners(&loaded->draft, (Vec2[]){{128, 64}, {0, 32}, {0, 64}});
}

TEST(a_cell_counts_once_and_shapes_alone_can_mark_the_walls)
{
    const Loaded *loaded = read_map(MAP(SET(SIZE_32, RAMP) LAYER("name='solid'", "2,2,0,0,0,0")
                                            LAYER("name='solid'", "2,1,0,0,0,0")));
    assert_int_equal(loaded->reading.shaped_tiles, 1);
    assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/.#./...");
    loaded = read_map(MAP(SET(SIZE_32, RAMP) LAYER("", "2,1,0,0,0,0") LAYER("", "0,0,2,0,0,0")));
    assert_int_equal(loaded->reading.shaped_tiles, 2);
    assert_contains(loaded->reading.solid_rule, "collision shapes");
}

TEST(a_tile_is_a_full_block_if_its_shape_fills_it_or_cannot_be_used)
{
#define WITH(object) MAP(SET(SIZE_32, SHAPED(object)) LAYER("", "0,0,0,2,2,2"))
    static const char *const CASES[][2] = {
        {WITH("<object x='0.2' y='-0.3' width='31.5' height='32'/>"), ""},
        {WITH("<object><point/></object>"), ""},
        {WITH("<object><polygon points='0,0 9,9 9,0 0,9'/></object>"), "crosses itself"},
        {WITH("<object><polyline points='0,0 32,0'/></object>"), "encloses nothing"},
        {WITH("<object width='4e9' height='9'/>"), "far outside"},
        {WITH("<object x='far'/>"), "cannot be read"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Loaded *loaded = read_map(CASES[i][0]);
        assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/.../###");
        assert_int_equal(loaded->draft.triangle_count, 0);
        assert_int_equal(loaded->reading.diagnostics.warning_count, CASES[i][1][0] != '\0');
        assert_contains(warnings_of(loaded), CASES[i][1]);
    }
    char *text = repeated(MAP_START("width='256' height='256'")
                              SET(SIZE_32, RAMP) "<layer><data encoding='csv'>",
                          "2,", 256 * 256, "</data></layer></map>");
    const Loaded *loaded = read_map(text);
    assert_int_equal(tilemap_count_solid(&loaded->draft.tiles), 256 * 256);
    assert_contains(warnings_of(loaded), "too many triangles");
    free(text);
}

static const Level *level_of(const char *text)
{
    const Path path = scratch_write("level.tmx", text);
    return &accepted(load_zone(path.text))->level;
}

static void assert_a_peer_gets_the_same(const Level *level)
{
    Bytes packed = {0};
    level_pack(level, &packed);
    Level copy;
    Diagnostics diagnostics = {0};
    assert_true(level_unpack(&copy, packed.data, packed.size, "host", &diagnostics));
    assert_int_equal(copy.kind, level->kind);
    assert_true(copy.hash == level->hash);
    assert_near(vec2_distance(copy.bounds.max, level->bounds.max), 0, 0);
    assert_int_equal(copy.placement_count, level->placement_count);
    level_free(&copy);
    bytes_free(&packed);
}

TEST(a_map_with_tiles_keeps_its_edges_and_its_kind_here_and_for_a_peer)
{
    static const struct {
        const char *map;
        LevelKind kind;
    } CASES[] = {
        {ROOM(SET(SIZE_32, RAMP) GROUND("2")), LEVEL_FOOT},
        {ROOM(GROUND("0") WEDGE), LEVEL_MIXED},
        {ROOM(PROPERTY("kind", "Foot") GROUND("0") WEDGE), LEVEL_FOOT},
        {ROOM(PROPERTY("kind", "air") GROUND("0")), LEVEL_AIR},
        {ROOM(PROPERTY("kind", "mixed") GROUND("0")), LEVEL_MIXED},
    };
    Hash hashes[COUNT_OF(CASES)];
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Level *level = level_of(CASES[i].map);
        assert_int_equal(level->kind, CASES[i].kind);
        assert_near(vec2_distance(level->bounds.max, vec2(384, 320)), 0, 0);
        assert_int_equal(level_count(level, ENTITY_PAD) > 0, level->kind == LEVEL_MIXED);
        assert_a_peer_gets_the_same(level);
        hashes[i] = level->hash;
    }
    assert_true(hashes[0] == hashes[2] && hashes[1] != hashes[2] && hashes[3] != hashes[4]);
    const Level *level =
        level_of(ROOM(GROUND("0") WEDGE OBJECTS("<object type='PIZZA' x='400'/>")));
    assert_near(level->bounds.max.x, 1600, 0);
}

TEST(an_infinite_maps_top_row_is_a_roof_only_over_a_room)
{
#define ROWS(count, csv)                                                                           \
    "<layer name='solid'><data encoding='csv'><chunk y='8' width='2' height='" count "'>" csv      \
    "</chunk></data></layer>"
#define ON_TOP OBJECTS("<object type='SPAWN' x='16' y='256'><point/></object>")
    const Loaded *loaded = read_map(INFINITE_MAP(ROWS("1", "1,1") ON_TOP));
    assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/../../../../##");
    assert_placed(loaded->draft.placements[0], ENTITY_SPAWN, 0, 192);
    assert_string_equal(tiles_of(INFINITE_MAP(ROWS("2", "1,1,1,1"))), "/../../../../##/##");
    assert_string_equal(tiles_of(INFINITE_MAP(ROWS("2", "1,1,0,1"))), "/../../../../##/.#");
    assert_string_equal(tiles_of(INFINITE_MAP(ROWS("3", "1,1,0,0,1,1"))), "/##/../##");
    assert_string_equal(tiles_of(INFINITE_MAP(ROWS("3", "1,1,0,0,1,1") ON_TOP)),
                        "/../../../../##/../##");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tilesets_offset_alignment_and_sizes_move_its_entities),
        cmocka_unit_test(a_tilesets_offset_moves_walls_by_whole_tiles_and_the_rest_is_told),
        cmocka_unit_test(a_tiles_shape_is_flipped_with_it),
        cmocka_unit_test(a_tile_object_that_is_a_wall_has_its_tiles_shape),
        cmocka_unit_test(a_cell_counts_once_and_shapes_alone_can_mark_the_walls),
        cmocka_unit_test(a_tile_is_a_full_block_if_its_shape_fills_it_or_cannot_be_used),
        cmocka_unit_test(a_map_with_tiles_keeps_its_edges_and_its_kind_here_and_for_a_peer),
        cmocka_unit_test(an_infinite_maps_top_row_is_a_roof_only_over_a_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
