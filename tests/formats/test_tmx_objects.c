/* Objects: shapes that become walls, and those that become entities. */
#include <stdlib.h>

#include "tmx_text.h"

static float area_of(const Draft *draft)
{
    float area = 0;
    for (int i = 0; i < draft->triangle_count; i++) {
        area += absf(triangle_signed_area(&draft->triangles[i]));
    }
    return area;
}

static void assert_covers(const Draft *draft, Rect wanted)
{
    Rect bounds = triangle_bounds(&draft->triangles[0]);
    for (int i = 1; i < draft->triangle_count; i++) {
        bounds = rect_union(bounds, triangle_bounds(&draft->triangles[i]));
    }
    assert_near(vec2_distance(bounds.min, wanted.min), 0, 0);
    assert_near(vec2_distance(bounds.max, wanted.max), 0, 0);
}

TEST(each_shape_becomes_triangles_of_its_area)
{
    static const struct {
        const char *map;
        Rect bounds;
        float area, tolerance;
    } CASES[] = {
        {MAP(SHAPES("<object type='platform' x='5' y='10' width='20' height='10'/>")),
         {{10, 20}, {50, 40}},
         800,
         0},
        {MAP(SHAPES("<object x='50' y='10' width='20' height='10' rotation='90'/>")),
         {{80, 20}, {100, 60}},
         800,
         0},
        {MAP(SHAPES("<object x='5'><polygon points='0,0 0,20 20,20 20,10 10,10 10,0'/></object>")),
         {{10, 0}, {50, 40}},
         1200,
         0},
        {MAP(SHAPES("<object><polyline points='0,0 10,0 0,10 0,0'/></object>")),
         {{0, 0}, {20, 20}},
         200,
         0},
        {MAP(SHAPES("<object width='200' height='100'><ellipse/></object>")),
         {{0, 0}, {400, 200}},
         62832,
         700},
        {MAP(SHAPES("<object width='200' height='100'><capsule/></object>")),
         {{0, 0}, {400, 200}},
         71416,
         700},
        {MAP("<tileset firstgid='1'><tile id='0'><image width='20' height='10'/></tile></tileset>"
             "<group offsety='5'><objectgroup name='Ground' offsetx='5'>"
             "<object gid='1' y='10'/></objectgroup></group>"),
         {{10, 10}, {50, 30}},
         800,
         0},
        {"<map width='3' height='2' tilewidth='16' tileheight='8'>" SHAPES(
             "<object x='16' width='16' height='16' rotation='90'/>") "</map>",
         {{0, 0}, {64, 128}},
         8192,
         0},
        {INFINITE_MAP(SHAPES("<object x='-3200' y='-30' width='32' height='10'/>")),
         {{0, 4}, {64, 24}},
         1280,
         0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Draft *draft = &read_map(CASES[i].map)->draft;
        assert_near(area_of(draft), CASES[i].area, CASES[i].tolerance);
        assert_covers(draft, CASES[i].bounds);
    }
}

TEST(a_map_of_shapes_is_an_air_zone_and_tiles_make_it_mixed)
{
#define ROCK SHAPES("<object x='300' y='400' width='200' height='50'/>")
    Path path = scratch_write("air.tmx", MAP(LAYER("name='backdrop'", "1,1,1,1,1,1")
                                                 LAYER("name='solid'", "0,0,0,0,0,0") ROCK));
    assert_int_equal(accepted(load_zone(path.text))->level.kind, LEVEL_AIR);
    path = scratch_write("mixed.tmx", MAP(FLOOR ROCK));
    assert_int_equal(accepted(load_zone(path.text))->level.kind, LEVEL_MIXED);
}

TEST(the_level_parts_of_a_line_become_ledges)
{
    const Loaded *loaded = read_map(
        MAP(SHAPES("<object id='4' x='80' y='10'><polyline points='0,0 -50,0 -60,20'/></object>"
                   "<object x='10' y='30' rotation='-90'><polyline points='0,0 0,40'/></object>")));
    assert_int_equal(loaded->draft.placement_count, 2);
    assert_placed(loaded->draft.placements[0], ENTITY_LEDGE, 60, 20);
    assert_near(loaded->draft.placements[0].width, 100, 0);
    assert_placed(loaded->draft.placements[1], ENTITY_LEDGE, 20, 60);
    assert_int_equal(loaded->reading.diagnostics.warning_count, 1);
    assert_contains(loaded->reading.diagnostics.warnings[0].text, "object 4 is a line with parts");
}

TEST(an_entity_is_placed_by_its_shape)
{
#define THING(object) MAP(FLOOR OBJECTS(object))
#define SET(attributes) "<tileset firstgid='1' " attributes "><tile id='1' type='pizza'/></tileset>"
    static const struct {
        const char *map;
        EntityKind kind;
        Vec2 position;
    } CASES[] = {
        {THING("<object type='block' x='10' y='5' width='32' height='32'/>"),
         ENTITY_BLOCK,
         {20, 10}},
        {THING("<object class='SPAWN' x='10' y='-5'/>"), ENTITY_SPAWN, {20, -10}},
        {THING("<object type='SPAWN' x='8' y='16' width='16' height='16'/>"), ENTITY_SPAWN, {0, 0}},
        {THING("<object type='SPAWN' x='40' y='32'><point/></object>"), ENTITY_SPAWN, {48, 0}},
        {THING("<object name='Spawn Point' x='40' y='34'><point/></object>"),
         ENTITY_SPAWN,
         {64, 0}},
        {THING("<object type='PIZZA' x='40' y='16'><point/></object>"), ENTITY_HEALTH, {48, 0}},
        {MAP(ROCK OBJECTS("<object type='SPAWN' x='40' y='32'><point/></object>")),
         ENTITY_SPAWN,
         {48, 32}},
        {MAP(SET("") FLOOR OBJECTS("<object gid='2' x='32' y='32' width='32' height='32'/>")),
         ENTITY_HEALTH,
         {64, 0}},
        {MAP(SET("tilewidth='32' tileheight='32' objectalignment='topright'")
                 FLOOR OBJECTS("<object gid='2' type='BLOCK' x='32' y='0'/>")),
         ENTITY_BLOCK,
         {0, 0}},
        {MAP(SHAPES("<object type='BLOCK' width='32' height='32'/>")), ENTITY_BLOCK, {0, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Draft *draft = &read_map(CASES[i].map)->draft;
        assert_int_equal(draft->placement_count, 1);
        assert_placed(draft->placements[0], CASES[i].kind, CASES[i].position.x,
                      CASES[i].position.y);
    }
}

TEST(paths_spans_and_facing_are_read)
{
    const Placement *placed =
        read_map(THING("<object type='PLATFORM' x='5'><polyline points='0,0 50,-10'/></object>"
                       "<object type='PLATFORM' x='5'>" PROPERTY(
                           "dy", "-1.5") "</object>"
                                         "<object type='LEDGE' width='80' height='32'/>"
                                         "<object type='TURRET'>" PROPERTY("facing",
                                                                           "Left") "</object>"))
            ->draft.placements;
    assert_near(vec2_distance(placed[0].end, vec2(110, -20)), 0, 0);
    assert_near(vec2_distance(placed[1].end, vec2(10, -96)), 0, 0);
    assert_near(placed[2].width, 160, 0);
    assert_true(placed[3].faces_left);
}

TEST(a_variant_comes_from_the_class_or_a_property)
{
    const Placement *placed = read_map(THING("<object type='rail'/><object type='DOOR'>" PROPERTY(
                                           "variant", "blue") "</object>"))
                                  ->draft.placements;
    assert_string_equal(placement_name(&placed[0]), "RAIL");
    assert_int_equal(placed[1].variant, kind_variant_named(ENTITY_DOOR, "BLUE"));
}

TEST(blocks_fill_a_large_box_and_spikes_line_it)
{
    const Draft *draft = &read_map(THING("<object type='BREAKABLE' width='64' height='64'/>"
                                         "<object type='SPIKES' width='96' height='64'/>"))
                              ->draft;
    assert_int_equal(draft->placement_count, 7);
    assert_placed(draft->placements[3], ENTITY_BREAKABLE, 64, 64);
    assert_placed(draft->placements[6], ENTITY_SPIKES, 128, 64);
}

TEST(unknown_objects_make_one_warning)
{
    const Loaded *loaded = read_map(THING("<object type='coin'/><object type='coin'/><object/>"));
    assert_int_equal(loaded->draft.placement_count, 0);
    assert_int_equal(loaded->reading.diagnostics.warning_count, 1);
    assert_contains(loaded->reading.diagnostics.warnings[0].text,
                    "skipped 3 unknown objects, neither wall nor entity: \"coin\", no class");
}

TEST(an_object_inherits_from_its_template_and_that_templates_tileset)
{
    scratch_write("parts/set.tsx", "<tileset><tile id='0' type='SOLDIER'/></tileset>");
    scratch_write("parts/guard.tx", "<template><tileset firstgid='1' source='set.tsx'/>"
                                    "<object gid='2147483649' width='32' height='32'/></template>");
    const Loaded *loaded =
        read_map(THING("<object template='parts/guard.tx' x='32' y='32'/>"
                       "<object template='parts/guard.tx' type='DRONE' y='64' height='64'/>"));
    assert_placed(loaded->draft.placements[0], ENTITY_SOLDIER, 64, 0);
    assert_true(loaded->draft.placements[0].faces_left);
    assert_placed(loaded->draft.placements[1], ENTITY_DRONE, 0, 32);
    assert_int_equal(loaded->reading.path_count, 2);
}

TEST(a_template_is_read_once_however_often_it_is_used)
{
    scratch_write("rock.tx",
                  "<template><object><polygon points='0,0 9,0 0,9'/></object></template>");
    char *text = repeated(MAP_START("width='3' height='2'") "<objectgroup name='solid'>",
                          "<object template='rock.tx'/>", 5000, "</objectgroup></map>");
    const Loaded *loaded = read_map(text);
    assert_int_equal(loaded->draft.triangle_count, 5000);
    assert_int_equal(loaded->reading.path_count, 1);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_becomes_triangles_of_its_area),
        cmocka_unit_test(a_map_of_shapes_is_an_air_zone_and_tiles_make_it_mixed),
        cmocka_unit_test(the_level_parts_of_a_line_become_ledges),
        cmocka_unit_test(an_entity_is_placed_by_its_shape),
        cmocka_unit_test(paths_spans_and_facing_are_read),
        cmocka_unit_test(a_variant_comes_from_the_class_or_a_property),
        cmocka_unit_test(blocks_fill_a_large_box_and_spikes_line_it),
        cmocka_unit_test(unknown_objects_make_one_warning),
        cmocka_unit_test(an_object_inherits_from_its_template_and_that_templates_tileset),
        cmocka_unit_test(a_template_is_read_once_however_often_it_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
