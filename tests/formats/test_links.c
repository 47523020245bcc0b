/* Links, paths and words in Tiled maps and entity lists, and what --check makes of them. */
#include <stdlib.h>
#include <string.h>

#include "bots/survey.h"
#include "formats/packed_level.h"
#include "formats/tmx_writer.h"
#include "support/mission.h"
#include "tmx_text.h"

#define ROOM(objects)                                                                              \
    MAP_START("width='6' height='4'")                                                              \
    LAYER("name='solid'", "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1")                       \
    OBJECTS(objects) "</map>"

static const Placement *first_of(const Level *level, EntityKind kind)
{
    const Placement *found = level->placements;
    assert_true(level_count(level, kind) > 0);
    while (found->kind != kind) {
        found++;
    }
    return found;
}

static const Loaded *load_text(const char *name, const char *text)
{
    return accepted(load_zone(scratch_write(name, text).text));
}

static const char LINKED[] = ROOM(
    "<object id='1' type='SWITCH' x='0' y='64'><properties>"
    "<property name='target' type='object' value='2'/><property name='target2' value='Lift'/>"
    "<property name='stop' type='object' value='0'/><property name='delay' value='1.5'/>"
    "</properties></object>"
    "<object id='2' type='DOOR' x='64' y='32' width='32' height='64'/>"
    "<object id='3' name='lift' type='PLATFORM' x='96' y='0'><polygon points='0,0 32,0 32,32'/>"
    "<properties><property name='speed' value='2'/><property name='width' value='3'/>"
    "</properties></object>"
    "<object id='4' type='SIGN' x='0' y='0'><properties>"
    "<property name='text'>Mind\nthe gap</property></properties></object>"
    "<object id='5' type='FIGHTER' x='64' y='16'><polyline points='0,0 32,0'/></object>");

static void assert_is_the_linked_map(const Level *level)
{
    assert_true(first_of(level, ENTITY_DOOR)[0].starts_off);
    assert_int_equal(first_of(level, ENTITY_DOOR)[1].lock, first_of(level, ENTITY_DOOR)[0].lock);
    assert_int_equal(first_of(level, ENTITY_SWITCH)->attributes.delay_ticks, 90);
    const Placement *platform = first_of(level, ENTITY_PLATFORM);
    assert_true(platform->starts_off && path_is_closed(platform));
    assert_int_equal(path_leg_count(platform), 3);
    assert_near(platform->attributes.speed, 2, 0);
    assert_near(rect_size(placement_box(platform)).x, 3 * TILE_SIZE, 0);
    assert_string_equal(first_of(level, ENTITY_SIGN)->attributes.text, "Mind the gap");
    assert_near(rect_centre(placement_box(first_of(level, ENTITY_FIGHTER))).x, 128, 0);
    assert_near(path_length(first_of(level, ENTITY_FIGHTER)), 64, 0);
}

TEST(a_map_links_by_name_and_by_reference_and_survives_packing_and_saving)
{
    const Loaded *loaded = load_text("linked.tmx", LINKED);
    const Hash hash = loaded->level.hash;
    assert_string_equal(warnings_of(loaded), "");
    assert_is_the_linked_map(&loaded->level);

    static Diagnostics diagnostics;
    Bytes bytes = {0};
    Level sent;
    level_pack(&loaded->level, &bytes);
    assert_true(level_unpack(&sent, bytes.data, bytes.size, "sent", &diagnostics));
    assert_is_the_linked_map(&sent);
    assert_int_equal(sent.hash, hash);

    bytes.size = 0;
    assert_true(tmx_write(&bytes, &sent, "tiles.png"));
    loaded =
        accepted(load_zone(scratch_write_bytes("saved.tmx", bytes.data, (size_t)bytes.size).text));
    assert_is_the_linked_map(&loaded->level);
    assert_int_equal(loaded->level.hash, hash);
    level_free(&sent);
    bytes_free(&bytes);
}

TEST(a_json_map_has_references_and_a_briefing_too)
{
    char *json = repeated(
        "{'type':'map','width':4,'height':3,'tilewidth':64,'tileheight':64,"
        "'properties':[{'name':'briefing','type':'string','value':'Go in.\\nGet out.'}],'layers':["
        "{'type':'tilelayer','name':'solid','width':4,'height':3,'data':[0,0,0,0,0,0,0,0,1,1,1,1]},"
        "{'type':'objectgroup','objects':[{'id':7,'type':'DOOR','x':0,'y':0},"
        "{'id':8,'type':'TRIGGER','x':64,'y':0,'width':128,'height':64,'properties':["
        "{'name':'target','type':'object','value':7},{'name':'repeat','type':'bool','value':true}]}"
        "]}]}",
        "", 0, "");
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    const Level *level = &load_text("linked.tmj", json)->level;
    free(json);
    assert_string_equal(level->info.briefing, "Go in. Get out.");
    assert_true(first_of(level, ENTITY_DOOR)->starts_off);
    assert_true(first_of(level, ENTITY_TRIGGER)->attributes.repeat);
    assert_near(first_of(level, ENTITY_TRIGGER)->width, 128, 0);
}

TEST(names_that_link_nothing_and_another_games_triggers_change_nothing)
{
    const Hash plain = load_text("a.tmx", ROOM("<object type='DOOR' x='0' y='0'/>"))->level.hash;
    const Loaded *named =
        load_text("b.tmx", ROOM("<object name='gate' type='DOOR' x='0' y='0'/>"
                                "<object type='spawner' x='32' y='0'/><object type='Objective'/>"));
    assert_int_equal(named->level.hash, plain);
    assert_contains(warnings_of(named), "skipped 2 unknown objects");
}

TEST(a_missing_target_and_a_bad_value_are_warnings_with_their_lines)
{
    const char *warnings = warnings_of(load_text(
        "map.tmx",
        ROOM("\n<object type='SWITCH' x='0' y='0'>" PROPERTY(
            "target", "Gate") "</object>\n"
                              "<object type='TIMER' x='0' y='0'>" PROPERTY(
                                  "delay", "soon") "</object>\n"
                                                   "<object type='PIZZA' x='0' y='0'>" PROPERTY(
                                                       "order", "1") "</object>")));
    assert_contains(warnings, "map.tmx:4: the target \"gate\" of SWITCH at 0, 0 is missing");
    assert_contains(warnings, "map.tmx:5: the value \"soon\" of the property delay is ignored");
    assert_contains(warnings, "map.tmx:6: the property \"order\" is ignored, since PIZZA");
}

TEST(an_entity_list_takes_attributes_as_people_save_them)
{
    static const char *const LINES[] = {
        "TIMER 1 2 target=a,b delay=0.5 text=\"No. #1, go\"",
        "timer,1,2,TARGET=A, B,Delay=0.5,text=\"No. #1, go\",,\r\n",
        "TIMER,1,2,delay=0.5,\"target=a,b\",\"text=\"\"No. #1, go\"\"\"",
        "TIMER,1,2,\"target=a,b\",\"delay=0.5\",\"text=No. #1, go\"",
        "TIMER 1 2 target=a,b\u00a0delay=0.5 text=\"No. #1, go\"",
        "TIMER\t1\t2\ttext=\"No. #1, go\"\ttarget=a\ttarget=b\tdelay=.5 # why"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const Attributes *read =
            &accepted(parse_zone("list.dat", LINES[i]))->draft.placements->attributes;
        assert_string_equal(read->lists[ATTRIBUTE_TARGET], "a,b");
        assert_int_equal(read->delay_ticks, 30);
        assert_string_equal(read->text, "No. #1, go");
    }
}

TEST(an_entity_list_refuses_bad_attributes_by_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"SWITCH 0 0 speed=2",
         "list.dat:1: SWITCH has no attribute \"speed\"; it has name, target"},
        {"SIGN 0 0 text=\"open", "no closing quote"},
        {"TIMER 0 0 delay=nan", "delay must be from 0 to 3600 seconds"},
        {"SPAWNER 0 0 limit=9", "limit must be a whole number from 1 to 8"},
        {"TIMER 0 0 target=a,b,c,d,e,f,g,h,i", "at most 8 names"},
        {"PLATFORM 0 0 9 9 path=\"1 2 3\"", "pairs of coordinates"},
        {"PLATFORM 0 0 9 9 width=-4", "the width must be"},
        {"TRIGGER 0 0 target=a", "TRIGGER takes x y width height"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Loaded *loaded = parse_zone("list.dat", CASES[i][0]);
        assert_false(loaded->succeeded);
        assert_contains(loaded->error, CASES[i][1]);
    }
}

/* A bit for each ProblemKind that it has. */
static unsigned problems_with(const char *entities)
{
    static Problem problems[MAX_PLACED + MAX_AUTOMATIC];
    const Stage *stage = stage_mission("##################\n"
                                       "#.....#.....#....#\n"
                                       "#.@..............#\n"
                                       "##################\n",
                                       entities, 1);
    unsigned kinds = 0;
    for (int i = survey_level(&stage->level, problems) - 1; i >= 0; i--) {
        kinds |= 1u << problems[i].kind;
    }
    return kinds;
}

#define DOORS "DOOR 6t 2t name=first\nDOOR 12t 2t name=second\nOBJECTIVE 15t 2t\n"

TEST(the_check_finds_a_switch_behind_its_own_door_and_other_dead_ends)
{
    const unsigned dead_end = 1u << PROBLEM_DEAD_END;
    const unsigned locked_away = dead_end | 1u << PROBLEM_LOCKED_AWAY;
    assert_int_equal(problems_with(DOORS "SWITCH 4t 2t target=first\nSWITCH 9t 2t target=second"),
                     0);
    assert_int_equal(problems_with(DOORS "SWITCH 9t 2t target=first\nSWITCH 4t 2t target=second") &
                         locked_away,
                     locked_away);
    assert_int_equal(problems_with("OBJECTIVE 0 0 name=a count=2\nSWITCH 4t 2t target=a"),
                     dead_end);
    assert_int_equal(problems_with("OBJECTIVE 0 0 name=a\nSPAWNER 9t 2t target=a"), dead_end);
    assert_int_equal(
        problems_with("OBJECTIVE 0 0 name=a order=1\nOBJECTIVE 4t 2t order=2 target=a"), dead_end);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_links_by_name_and_by_reference_and_survives_packing_and_saving),
        cmocka_unit_test(a_json_map_has_references_and_a_briefing_too),
        cmocka_unit_test(names_that_link_nothing_and_another_games_triggers_change_nothing),
        cmocka_unit_test(a_missing_target_and_a_bad_value_are_warnings_with_their_lines),
        cmocka_unit_test(an_entity_list_takes_attributes_as_people_save_them),
        cmocka_unit_test(an_entity_list_refuses_bad_attributes_by_line_and_cause),
        cmocka_unit_test(the_check_finds_a_switch_behind_its_own_door_and_other_dead_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
