/* Each map has one way to its exit, so finishing shows that the bot took it. */
#include "support/check.h"
#include "support/driver.h"

static const Rules RAID = {.mode = MODE_RAID};

static bool finishes(const char *picture)
{
    return driver_wins_raid(stage_in_mode(picture, 1, RAID), 30);
}

static bool finishes_by_platform(const char *picture, Vec2 start, Vec2 end)
{
    Draft draft = {0};
    draft_from_picture(&draft, picture);
    draft_put(&draft, (Placement){ENTITY_PLATFORM, start, .end = end});
    return driver_wins_raid(stage_from_draft(&draft, 1, &RAID), 40);
}

TEST(climbs_a_shaft_of_ledges_and_drops_down_another)
{
    assert_true(finishes("..........\n"
                         "..........\n"
                         "#=####=###\n"
                         "#.####.###\n"
                         "#=####=###\n"
                         "#.####.###\n"
                         "#=####=###\n"
                         "@@.###..E.\n"));
}

TEST(walks_off_an_edge_where_there_is_no_room_to_jump)
{
    assert_true(finishes("@@.......#\n"
                         "########.#\n"
                         "..........\n"
                         ".E........\n"));
}

TEST(takes_a_spring_up_a_cliff)
{
    assert_true(finishes("..........\n"
                         ".......E..\n"
                         ".....#####\n"
                         ".....#####\n"
                         ".....#####\n"
                         "@@..^#####\n"));
}

TEST(leaps_from_the_very_edge_over_four_tiles_of_spikes)
{
    assert_true(finishes("............\n"
                         "............\n"
                         "............\n"
                         "@@.......E..\n"
                         "####....####\n"
                         "####....####\n"
                         "####....####\n"
                         "####xxxx####\n"));
}

TEST(rides_a_platform_across_a_chasm)
{
    assert_true(finishes_by_platform("........................\n"
                                     "........................\n"
                                     "@@...................E..\n"
                                     "###.................####\n"
                                     "###.................####\n"
                                     "###.................####\n"
                                     "###xxxxxxxxxxxxxxxxx####\n",
                                     vec2(1150, 192), vec2(200, 192)));
}

TEST(waits_for_a_lift_and_rides_it_up)
{
    assert_true(finishes_by_platform("..........\n"
                                     ".......E..\n"
                                     "####..####\n"
                                     "####..####\n"
                                     "####..####\n"
                                     "####..####\n"
                                     "####..####\n"
                                     "......####\n"
                                     "@@....####\n"
                                     "####..####\n",
                                     vec2(258, 128), vec2(258, 590)));
}

TEST(shoots_through_a_wall_a_floor_and_a_ceiling)
{
    assert_true(finishes("############..\n"
                         "#######..###E.\n"
                         "@@.%%%...###%#\n"
                         "########%###..\n"
                         "########.....#\n"));
}

TEST(boards_a_ship_and_gets_out_where_it_cannot_go)
{
    Stage *stage = stage_in_mode("..............######\n"
                                 "..............###...\n"
                                 "..................E.\n"
                                 "...........#########\n"
                                 "...........#########\n"
                                 "...........#########\n"
                                 "...........#########\n"
                                 "@@..P......#########\n",
                                 1, RAID);
    driver_seat(stage, 1, SKILL_NORMAL);
    assert_non_null(driver_await(stage, EVENT_BOARD, SECONDS(5)));
    assert_non_null(driver_await(stage, EVENT_EJECT, SECONDS(8)));
    assert_non_null(driver_await(stage, EVENT_MATCH_OVER, SECONDS(5)));
    assert_true(stage->zone.mission_won);
}

TEST(takes_another_hatch_when_dropping_through_this_one_would_board_a_ship)
{
    assert_true(finishes("..............\n"
                         "..............\n"
                         "@@.P..........\n"
                         "###=######=###\n"
                         "..............\n"
                         ".E............\n"));
}

TEST(crawls_out_of_a_cranny)
{
    Draft draft = {0};
    draft_from_picture(&draft, "##........\n"
                               "....@@..E.\n");
    draft_put(&draft, (Placement){ENTITY_BLOCK, .position = {40, 20}});
    Stage *stage = stage_from_draft(&draft, 1, &RAID);
    stage_put(stage, 0, 20, 99);
    assert_true(driver_wins_raid(stage, 15));
}

TEST(flies_through_a_breakable_wall)
{
    assert_true(finishes("......#.......\n"
                         "......%.....E.\n"
                         "......%.....##\n"
                         "......#.....##\n"
                         "......#.....##\n"
                         "@@.P..#.....##\n"));
}

TEST(leaves_a_weapon_in_a_pit_that_has_no_way_out)
{
    Stage *stage = stage_from_picture("..........\n"
                                      "..........\n"
                                      "@+......@.\n"
                                      "####.#####\n"
                                      "####.#####\n"
                                      "####.#####\n"
                                      "####w#####\n",
                                      1);
    driver_seat(stage, 1, SKILL_HARD);
    for (int tick = 0; tick < SECONDS(60); tick++) {
        driver_step(stage);
        assert_true(player_body(&stage->zone, 0)->body.position.y < 4 * TILE_SIZE);
    }
    assert_true(stage->zone.players[0].tally.distance > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(climbs_a_shaft_of_ledges_and_drops_down_another),
        cmocka_unit_test(walks_off_an_edge_where_there_is_no_room_to_jump),
        cmocka_unit_test(takes_a_spring_up_a_cliff),
        cmocka_unit_test(leaps_from_the_very_edge_over_four_tiles_of_spikes),
        cmocka_unit_test(rides_a_platform_across_a_chasm),
        cmocka_unit_test(waits_for_a_lift_and_rides_it_up),
        cmocka_unit_test(shoots_through_a_wall_a_floor_and_a_ceiling),
        cmocka_unit_test(boards_a_ship_and_gets_out_where_it_cannot_go),
        cmocka_unit_test(takes_another_hatch_when_dropping_through_this_one_would_board_a_ship),
        cmocka_unit_test(crawls_out_of_a_cranny),
        cmocka_unit_test(flies_through_a_breakable_wall),
        cmocka_unit_test(leaves_a_weapon_in_a_pit_that_has_no_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
