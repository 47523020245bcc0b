/* Where a property comes from, and the warnings of what a map shows and the game leaves out. */
#include <stdio.h>
#include <string.h>

#include "tmx_text.h"

#define THING(object) MAP(FLOOR OBJECTS(object))
#define SET(tiles) "<tileset firstgid='1' tilewidth='32' tileheight='32'>" tiles "</tileset>"
#define PAINTED(tiles, csv) MAP(SET(tiles) FLOOR LAYER("name='things'", csv))

static const char PROJECT[] =
    "{\"propertyTypes\": ["
    "{\"name\": \"Wall\", \"type\": \"class\", \"useAs\": [\"tile\"], \"members\": ["
    "  {\"name\": \"body\", \"type\": \"class\", \"propertyType\": \"Body\", \"value\": {}}]},"
    "{\"name\": \"Body\", \"type\": \"class\", \"useAs\": [\"property\", \"tile\", \"layer\"],"
    " \"members\": [{\"name\": \"collides\", \"type\": \"bool\", \"value\": true}]},"
    "{\"name\": \"Crate\", \"type\": \"class\", \"useAs\": [\"object\"],"
    " \"members\": [{\"name\": \"solid\", \"type\": \"bool\", \"value\": true}]},"
    "{\"name\": \"WEAPON\", \"type\": \"class\", \"members\": ["
    "  {\"name\": \"variant\", \"type\": \"int\", \"propertyType\": \"Gun\", \"value\": 1}]},"
    "{\"name\": \"Mission\", \"type\": \"class\", \"useAs\": [\"map\"],"
    " \"members\": [{\"name\": \"kind\", \"type\": \"string\", \"value\": \"air\"}]},"
    "{\"name\": \"Gun\", \"type\": \"enum\", \"storageType\": \"int\","
    " \"values\": [\"VORTEX\", \"MINES\", \"RAIL\"]},"
    "{\"name\": \"Guns\", \"type\": \"enum\", \"storageType\": \"int\", \"valuesAsFlags\": true,"
    " \"values\": [\"VORTEX\", \"MINES\", \"SPREAD\"]}]}";

static const Loaded *read_in_project(const char *text)
{
    scratch_write("game/game.tiled-project", PROJECT);
    return accepted(parse_zone("game/map.tmx", text));
}

TEST(a_property_comes_from_the_object_its_template_its_tile_then_its_class)
{
#define GUNS                                                                                       \
    "<tile id='1' type='WEAPON'>" PROPERTY(                                                        \
        "variant", "SPREAD") "</tile>"                                                             \
                             "<tile id='2' type='WEAPON'>" PROPERTY(                               \
                                 "variant",                                                        \
                                 "RAIL") "</tile>"                                                 \
                                         "<tile id='3' type='WEAPON'/><tile id='4'>" PROPERTY(     \
                                             "variant", "ROCKETS") "</tile>"
#define NUMBERED(type, number)                                                                     \
    "<object gid='4'><properties><property name='variant' type='int' propertytype='" type          \
    "' value='" number "'/></properties></object>"
    static const char *const CASES[][2] = {
        {"<object template='tile.tx'/>", "SPREAD"},
        {"<object template='tile.tx' gid='3'/>", "RAIL"},
        {"<object template='tile.tx' gid='4'/>", "MINES"},
        {"<object template='classed.tx' gid='5'/>", "ROCKETS"},
        {"<object template='stated.tx' gid='3'/>", "GRENADES"},
        {"<object template='stated.tx'>" PROPERTY("variant", "vortex") "</object>", "VORTEX"},
        {"<object gid='5' type='WEAPON'/>", "ROCKETS"},
        {"<object gid='2' type='RAIL'/>", "RAIL"},
        {NUMBERED("Gun", "2"), "RAIL"},
        {NUMBERED("Guns", "4"), "SPREAD"},
    };
    scratch_write("game/tile.tx", "<template>" SET(GUNS) "<object gid='2'/></template>");
    scratch_write("game/classed.tx", "<template><object type='WEAPON'/></template>");
    scratch_write("game/stated.tx", "<template>" SET(GUNS) "<object gid='2'>" PROPERTY(
                                        "variant", "GRENADES") "</object></template>");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char map[2048];
        snprintf(map, sizeof map, MAP(SET(GUNS) FLOOR OBJECTS("%s")), CASES[i][0]);
        const Loaded *loaded = read_in_project(map);
        assert_string_equal(placement_name(&loaded->draft.placements[0]), CASES[i][1]);
        assert_string_equal(warnings_of(loaded), "");
    }
}

TEST(classes_take_their_defaults_and_members_from_the_project)
{
#define BODY(members)                                                                              \
    "<properties><property name='body' type='class' propertytype='Body'>" members                  \
    "</property></properties>"
    const Loaded *loaded = read_in_project(MAP(
        SET("<tile id='0' type='Body'/><tile id='1' class='Wall'/><tile id='2' type='Crate'/>"
            "<tile id='3' type='Body'>" PROPERTY(
                "collides", "false") "</tile>"
                                     "<tile id='4'>" BODY("") "</tile>"
                                                              "<tile id='5'>" BODY(PROPERTY(
                                                                  "collides", "false")) "</tile>")
            LAYER("name='a'", "1,2,3,4,5,6")));
    assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/##./.#.");
    assert_contains(loaded->reading.paths[0], "game.tiled-project");

    loaded = read_in_project(MAP_START("width='3' height='2' class='Mission'") LAYER(
        "class='Body'", "1,0,0,0,0,0") LAYER("", "0,1,0,0,0,0") "</map>");
    assert_string_equal(tiles_as_text(&loaded->draft.tiles), "/#../...");
    assert_true(loaded->draft.has_kind && loaded->draft.kind == LEVEL_AIR);
}

TEST(a_damaged_project_is_only_a_warning)
{
    scratch_write("broken/a.tiled-project", "{\n\"propertyTypes\": [}");
    assert_contains(warnings_of(accepted(parse_zone("broken/map.tmx", MAP(FLOOR)))),
                    "a.tiled-project:2: the JSON is damaged or cut short, so its classes");
}

static const char *const LEFT_OUT[][2] = {
    {PAINTED("", "1,1,0,0,1,0"), ":3: left out 3 tiles of the layer \"things\""},
    {MAP(LAYER("name='backdrop'", "1,0,0,0,0,0") SHAPES("<object width='9' height='9'/>")),
     "left out 1 tile of the layer \"backdrop\""},
    {MAP(FLOOR "<imagelayer/>"), "an image layer is left out"},
    {THING("<object><text>a</text></object><object><text>b</text></object>"),
     ":3: a text object is left out (and 1 more like it)"},
    {THING("<object type='WEAPON'>" PROPERTY("variant", "RAILGUN") "</object>"),
     "\"RAILGUN\" of the property variant is ignored: it must be one of RANDOM, SPREAD, RAIL,"},
    {PAINTED("<tile id='1' type='DOOR'>" PROPERTY("variant", "green") "</tile>", "2,0,0,0,0,0"),
     "one of RED, GOLD, BLUE"},
    {THING("<object type='TURRET'>" PROPERTY("facing", "west") "</object>"), "left or right"},
    {THING("<object type='PLATFORM'>" PROPERTY("dx", "1,5") "</object>"), "a number of tiles"},
    {THING("<object type='WEAPON'>" PROPERTY("varient", "RAIL") "</object>"),
     "\"varient\" is ignored: did you mean \"variant\"?"},
    {THING("<object type='PLATFORM'>" PROPERTY("wait", "9") "</object>"),
     "\"wait\" is ignored, since PLATFORM does not have it"},
    {THING("<object type='SODLIER'/><object type='player_spawn'/>"),
     "\"SODLIER\" (did you mean SOLDIER?), \"player_spawn\" (did you mean SPAWN?)"},
    {MAP(SET("<tile id='0' type='spike'/>") FLOOR), "\"spike\" is ignored: did you mean SPIKES?"},
    {MAP(SHAPES("<object type='LEGDE' width='9' height='9'/>")), "did you mean LEDGE?"},
    {MAP(SET("<tile id='0'>" PROPERTY("collidable", "true") "</tile>") FLOOR),
     "did you mean \"collides\"?"},
    {MAP(PROPERTY("auther", "Me") FLOOR), "did you mean \"author\"?"},
    {MAP(PROPERTY("kind", "walk") FLOOR), "\"walk\" is ignored: it must be air, foot or mixed"},
    {MAP(PROPERTY("kind", "foot") FLOOR OBJECTS("<object type='SHIP'/>")), "a SHIP is left out"},
    {MAP(FLOOR "<group visible='0'>" OBJECTS("<object type='BOSS'/>") "</group>"),
     "BOSS is on the hidden layer \"things\", but is played"},
    {MAP(SET("<tile id='1' type='PIZZA'/>") FLOOR LAYER("name='old' visible='0'", "2,0,0,0,0,0")),
     "PIZZA is on the hidden layer \"old\""},
    {THING("<object type='DRONE' visible='0'/>"), "DRONE is hidden, but is played"},
    {PAINTED("<tile id='1' type='SOLDIER'/>", "1073741826,0,0,0,0,0"), "SOLDIER is drawn turned"},
    {THING("<object type='TURRET' rotation='90'/>"), "TURRET is drawn turned or flipped"},
    {THING("<object type='LEDGE'><polyline points='0,0 50,30'/></object>"), "drawn sloping"},
    {THING("<object type='TELEPORT'><polyline points='0,0 9,0 9,9'/></object>"), "points between"},
    {THING("<object type='TELEPORT'><polygon points='0,0 9,0 0,9'/></object>"), "not follow"},
    {THING("<object type='PLATFORM' width='160' height='16'/>"), "PLATFORM is drawn wider"},
    {THING("<object type='PIZZA'>" PROPERTY("text", "Below") "</object>"), "since PIZZA does not"},
};

TEST(whatever_is_left_out_gets_one_warning)
{
    for (int i = 0; i < COUNT_OF(LEFT_OUT); i++) {
        const Loaded *loaded = read_map(LEFT_OUT[i][0]);
        assert_contains(warnings_of(loaded), LEFT_OUT[i][1]);
        assert_int_equal(loaded->reading.diagnostics.warning_count, 1);
    }
}

TEST(what_is_played_as_drawn_or_plainly_another_games_gets_none)
{
    static const char *const MAPS[] = {
        MAP(PROPERTY("music", "a.ogg") SET("<tile id='0' type='Rock'>" PROPERTY(
            "friction", "1") "</tile><tile id='5' type='spike'/>") FLOOR),
        MAP(LAYER("name='collision' visible='0'", "0,0,0,1,1,1")),
        THING("<object type='BLOCK' rotation='90'/><object type='SPRING' rotation='360'/>"),
        PAINTED("<tile id='1' type='SOLDIER'/>", "2147483650,0,0,0,0,0"),
    };
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        assert_string_equal(warnings_of(read_map(MAPS[i])), "");
    }
}

TEST(terrain_and_plurals_name_walls)
{
    static const char *const NAMES[] = {"Terrain", "terrains", "Collisions", "SOLIDS",
                                        "Wall",    "platform", "grounds"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char map[512];
        snprintf(map, sizeof map,
                 MAP(LAYER("name='art'", "1,0,0,0,0,0") LAYER("name='%s'", "0,0,0,1,1,1")),
                 NAMES[i]);
        assert_string_equal(tiles_of(map), "/.../###");
    }
    assert_string_equal(tiles_of(MAP(LAYER("name='Platforms'", "1,0,0,0,0,0")
                                         LAYER("name='Terrain'", "0,0,0,1,1,1"))),
                        "/#../###");
}

TEST(a_looser_name_never_gets_a_map_refused)
{
#define WALLS LAYER("name='walls'", "0,0,0,1,1,1")
#define COLLISIONS(objects) "<objectgroup name='Collisions'>" objects "</objectgroup>"
    assert_string_equal(tiles_of(MAP(LAYER("name='terrain'", "1,1,1,1,1,1") WALLS)), "/.../###");
    assert_string_equal(tiles_of(MAP(WALLS COLLISIONS("<object><point/></object>"))), "/.../###");
    const Loaded *loaded = read_map(MAP(WALLS COLLISIONS(
        "<object><polygon points='0,0 9,9 9,0 0,9'/></object><object width='9' height='9'/>")));
    assert_int_equal(loaded->draft.triangle_count, 2);
    assert_contains(warnings_of(loaded), "crosses itself, and is left out");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_property_comes_from_the_object_its_template_its_tile_then_its_class),
        cmocka_unit_test(classes_take_their_defaults_and_members_from_the_project),
        cmocka_unit_test(a_damaged_project_is_only_a_warning),
        cmocka_unit_test(whatever_is_left_out_gets_one_warning),
        cmocka_unit_test(what_is_played_as_drawn_or_plainly_another_games_gets_none),
        cmocka_unit_test(terrain_and_plurals_name_walls),
        cmocka_unit_test(a_looser_name_never_gets_a_map_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
