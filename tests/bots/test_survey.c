#include "bots/survey.h"
#include "support/check.h"
#include "support/stage.h"

static Problem problems[MAX_PLACED + MAX_AUTOMATIC];

static int survey(const char *picture)
{
    return survey_level(&stage_from_picture(picture, 0)->level, problems);
}

static void assert_problem(int index, ProblemKind kind, int column, int row)
{
    assert_int_equal(problems[index].kind, kind);
    assert_int_equal(tile_index(problems[index].position.x), column);
    assert_int_equal(tile_index(problems[index].position.y), row);
}

TEST(a_sound_zone_has_no_problems)
{
    assert_int_equal(survey("....w.......\n"
                            "....=.....##\n"
                            "..........##\n"
                            "@..==..@..%+\n"),
                     0);
}

TEST(finds_a_buried_spawn)
{
    Draft draft = {0};
    draft_from_picture(&draft, "....###\n"
                               "....###\n"
                               "@+@.###\n");
    draft_put(&draft, (Placement){ENTITY_SPAWN, .position = tile_box(5, 1).min});
    assert_int_equal(survey_level(&stage_from_draft(&draft, 0, NULL)->level, problems), 1);
    assert_problem(0, PROBLEM_BURIED, 5, 1);
}

TEST(finds_a_spawn_that_is_cut_off)
{
    assert_int_equal(survey(".....#..\n"
                            "@.+.@#.@\n"),
                     1);
    assert_problem(0, PROBLEM_CUT_OFF, 7, 1);
}

TEST(finds_a_pickup_that_is_too_high_unless_there_is_a_spring_or_a_ship)
{
    assert_int_equal(survey("...+...\n.......\n.......\n.......\n.......\n@.....@\n"), 1);
    assert_problem(0, PROBLEM_UNREACHABLE, 3, 0);
    assert_int_equal(survey("...+...\n.......\n.......\n.......\n.......\n@..^..@\n"), 0);
    assert_int_equal(survey("...+...\n.......\n.......\n.......\n.......\n@..P..@\n"), 0);
}

TEST(a_door_is_passable_once_its_key_can_be_reached)
{
    assert_int_equal(survey(".....#....\n"
                            "k@+@.|..G.\n"),
                     0);
    assert_int_equal(survey(".....#....\n"
                            ".@+@.|k.G.\n"),
                     2);
    assert_problem(0, PROBLEM_UNREACHABLE, 8, 1);
    assert_problem(1, PROBLEM_UNREACHABLE, 6, 1);
}

TEST(a_locked_door_stops_ships_too)
{
    assert_int_equal(survey("......|.....\n......|.....\n......|.....\n@+@P..|..G..\n"), 1);
    assert_int_equal(survey("k.....|.....\n......|.....\n......|.....\n@+@P..|..G..\n"), 0);
}

TEST(a_core_needs_a_pilot_and_a_base_needs_a_ship)
{
    assert_int_equal(survey("......C.....\n"
                            "............\n"
                            "........####\n"
                            "........#...\n"
                            "........#...\n"
                            "@+@P......H.\n"),
                     1);
    assert_int_equal(tile_index(problems[0].position.x), 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_zone_has_no_problems),
        cmocka_unit_test(finds_a_buried_spawn),
        cmocka_unit_test(finds_a_spawn_that_is_cut_off),
        cmocka_unit_test(finds_a_pickup_that_is_too_high_unless_there_is_a_spring_or_a_ship),
        cmocka_unit_test(a_door_is_passable_once_its_key_can_be_reached),
        cmocka_unit_test(a_locked_door_stops_ships_too),
        cmocka_unit_test(a_core_needs_a_pilot_and_a_base_needs_a_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
