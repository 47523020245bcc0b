#include "game/entities/core.h"
#include "support/check.h"
#include "support/driver.h"

static const Rules RAID = {.mode = MODE_RAID};

static const char VAULT[] = "........................\n"
                            "H.......................\n"
                            "........................\n"
                            "................########\n"
                            "................###.....\n"
                            "@@+.P...P..............C\n";

TEST(steals_the_core_on_foot_and_flies_it_home_at_every_skill)
{
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Stage *stage = stage_in_mode(VAULT, 1, (Rules){.mode = MODE_HEIST});
        driver_seat(stage, 1, skill);
        assert_non_null(driver_await(stage, EVENT_CORE_TAKEN, SECONDS(15)));
        assert_non_null(driver_await(stage, EVENT_CORE_CAPTURED, SECONDS(15)));
    }
}

TEST(hunts_the_carrier_rather_than_a_nearer_rival)
{
    Stage *stage = stage_in_mode(VAULT, 3, (Rules){.mode = MODE_HEIST});
    stage_stand(stage, 0, 12, 5);
    stage_stand(stage, 1, 23, 5);
    stage_stand(stage, 2, 4, 1);
    assert_non_null(core_carried_by(&stage->zone, 1));
    driver_seat(stage, 1, SKILL_NORMAL);
    const Event *kill = driver_await(stage, EVENT_KILL, SECONDS(10));
    assert_non_null(kill);
    assert_int_equal(kill->seat, 1);
    assert_non_null(driver_await(stage, EVENT_CORE_TAKEN, SECONDS(5)));
}

TEST(fetches_the_keycard_destroys_the_generator_and_leaves)
{
    assert_true(driver_wins_raid(stage_in_mode("k.........#......G....\n"
                                               "##........#....###....\n"
                                               "..........#...........\n"
                                               "..##.@@...|..##..<..E.\n",
                                               1, RAID),
                                 40));
}

TEST(crosses_a_shut_hatch_for_its_key_and_then_drops_through)
{
    assert_true(driver_wins_raid(stage_in_mode("@@..........k\n"
                                               "###|||||#####\n"
                                               ".............\n"
                                               "..........E..\n",
                                               1, RAID),
                                 20));
}

TEST(revives_a_fallen_friend)
{
    Stage *stage = stage_in_mode("..............#..\n"
                                 "..............#..\n"
                                 "@@.....##.....#E.\n",
                                 2, (Rules){.mode = MODE_RAID, .lives = 1});
    stage_stand(stage, 1, 12, 2);
    stage_destroy(stage, 1, NO_SEAT);
    driver_seat(stage, 1, SKILL_EASY);
    assert_non_null(driver_await(stage, EVENT_REVIVED, SECONDS(7)));
}

TEST(two_hard_bots_defeat_the_boss)
{
    Stage *stage = stage_in_mode("......................\n"
                                 "......................\n"
                                 "......................\n"
                                 "..........M...........\n"
                                 "..===............===..\n"
                                 "......................\n"
                                 "@@+..===......===..+.G\n",
                                 2, (Rules){.mode = MODE_RAID, .lives = 3});
    driver_seat(stage, 2, SKILL_HARD);
    assert_non_null(driver_await(stage, EVENT_MATCH_OVER, SECONDS(180)));
    assert_true(stage->zone.mission_won);
}

TEST(never_fires_at_a_team_mate)
{
    Stage *stage = stage_in_mode("........#..\n"
                                 "@..+..@.#..\n",
                                 3, (Rules){.teams = true});
    stage_stand(stage, 1, 10, 1);
    driver_seat(stage, 1, SKILL_HARD);
    assert_int_equal(driver_count(stage, EVENT_SHOT, SECONDS(10)), 0);
    stage_stand(stage, 1, 4, 1);
    assert_non_null(driver_await(stage, EVENT_KILL, SECONDS(5)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steals_the_core_on_foot_and_flies_it_home_at_every_skill),
        cmocka_unit_test(hunts_the_carrier_rather_than_a_nearer_rival),
        cmocka_unit_test(fetches_the_keycard_destroys_the_generator_and_leaves),
        cmocka_unit_test(crosses_a_shut_hatch_for_its_key_and_then_drops_through),
        cmocka_unit_test(revives_a_fallen_friend),
        cmocka_unit_test(two_hard_bots_defeat_the_boss),
        cmocka_unit_test(never_fires_at_a_team_mate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
