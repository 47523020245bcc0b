/* Bots finish each kind of set piece by its links alone. */
#include "bots/survey.h"
#include "game/modes/modes.h"
#include "support/bout.h"
#include "support/check.h"
#include "support/mission.h"

enum {
    TIME_LIMIT_SECONDS = 120
};

static void assert_bots_finish(const char *picture, const char *entities)
{
    Draft draft = {0};
    draft_mission(&draft, picture, entities);
    draft_apply_rock(&draft);
    const Level *level = &stage_from_draft(&draft, 1, NULL)->level;
    static Problem problems[MAX_PLACED + MAX_AUTOMATIC];
    assert_int_equal(survey_level(level, problems), 0);
    for (int seats = 1; seats <= 2; seats++) {
        Bout bout = bout_timed(seats, SKILL_HARD, TIME_LIMIT_SECONDS, (uint64_t)seats);
        bout.rules.mode = MODE_RAID;
        bout.rules.lives = MODES[MODE_RAID].lives;
        const BoutResult result = bout_play(level, &bout);
        if (!result.mission_won) {
            fail_msg("%d bots ended after %d ticks at %.0f, %.0f", seats, result.ticks,
                     (double)result.last_places[0].x, (double)result.last_places[0].y);
        }
    }
}

TEST(bots_finish_a_chain_of_doors_and_switches)
{
    assert_bots_finish("##############################\n"
                       "#........#.........#.........#\n"
                       "#........#.........#.........#\n"
                       "#........#..===....#.........#\n"
                       "#....@.....................E.#\n"
                       "##############################\n",
                       "SWITCH 1t 2t SHOOT target=first\n"
                       "DOOR 9t 4t name=first\n"
                       "SWITCH 13t 1t TOUCH target=second\n"
                       "SWITCH 17t 4t target=second\n"
                       "DOOR 19t 4t name=second count=2\n"
                       "OBJECTIVE 22t 4t\n");
}

TEST(bots_finish_rising_lava)
{
    assert_bots_finish("############\n"
                       "#..........#\n"
                       "#.E........#\n"
                       "#####......#\n"
                       "#.....===..#\n"
                       "#........==#\n"
                       "#.....===..#\n"
                       "#..===.....#\n"
                       "#==........#\n"
                       "#..===.....#\n"
                       "#.....===..#\n"
                       "#.@......==#\n"
                       "############\n"
                       "############\n",
                       "TRIGGER 5t 9t 3t 3t target=flood\n"
                       "LAVA 1t 12.5t 10t 1t 9t name=flood speed=0.7\n"
                       "OBJECTIVE 7t 3t\n");
}

TEST(bots_finish_a_lift)
{
    assert_bots_finish("####################\n"
                       "#..................#\n"
                       "#..............E...#\n"
                       "#.........##########\n"
                       "#.........##########\n"
                       "#.........##########\n"
                       "#.........##########\n"
                       "#.........##########\n"
                       "#.........##########\n"
                       "#.@.......##########\n"
                       "######....##########\n"
                       "####################\n",
                       "SWITCH 4t 7t target=lift\n"
                       "TRIGGER 6t 9t 4t 1t target=lift\n"
                       "PLATFORM 6t 10t 6t 3t name=lift count=2 once=true width=4t speed=1.5\n"
                       "OBJECTIVE 12t 2t\n");
}

TEST(bots_finish_a_platform_that_goes_round)
{
    assert_bots_finish("########################\n"
                       "#......................#\n"
                       "#......................#\n"
                       "#......................#\n"
                       "#......................#\n"
                       "#.@.................E..#\n"
                       "#####..............#####\n"
                       "#####xxxxxxxxxxxxxx#####\n"
                       "########################\n",
                       "PLATFORM 5t 6t 11t 3t path=\"17t 6t 5t 6t\" speed=3\n");
}

TEST(bots_finish_a_pad_to_hold)
{
    assert_bots_finish("########################\n"
                       "#......................#\n"
                       "#......................#\n"
                       "#.@....................#\n"
                       "########################\n",
                       "TRIGGER 10t 2t 3t 2t delay=10 target=hold\n"
                       "SPAWNER 20t 3t SOLDIER name=wave\n"
                       "OBJECTIVE 11t 3t name=hold order=1 stop=wave target=last\n"
                       "SPAWNER 21t 1t DRONE name=last count=3 delay=1 target=clear\n"
                       "OBJECTIVE 11t 3t name=clear order=2\n");
}

TEST(bots_finish_a_reactor_to_tow)
{
    assert_bots_finish("##############################\n"
                       "#............................#\n"
                       "#............................#\n"
                       "#............................#\n"
                       "#............................#\n"
                       "#..........########..........#\n"
                       "#..........########..........#\n"
                       "#..........########..........#\n"
                       "#..........########..........#\n"
                       "#.@.P......########..........#\n"
                       "##############################\n",
                       "REACTOR 25t 9t\n"
                       "TRIGGER 19t 1t 1t 4t target=quake\n"
                       "TIMER 0 0 name=quake delay=2 repeat=true target=roof\n"
                       "STALACTITE 14t 1t name=roof\n"
                       "TRIGGER 7t 7t 3t 3t REACTOR target=tow\n"
                       "OBJECTIVE 8t 9t name=tow\n");
}

TEST(bots_finish_a_jammed_hall)
{
    assert_bots_finish("##############################\n"
                       "#............................#\n"
                       "#.......====.......====......#\n"
                       "#.@............>..........E..#\n"
                       "##############################\n",
                       "JAMMER 5t 1t 20t 3t name=jam\n"
                       "SOLDIER 12t 3t alarm=guards\n"
                       "SPAWNER 9t 1t DRONE name=guards limit=1\n"
                       "SWITCH 20t 1t stop=jam target=power\n"
                       "OBJECTIVE 0 0 name=power\n");
}

TEST(bots_finish_a_flooded_base)
{
    assert_bots_finish("########################\n"
                       "#......................#\n"
                       "#......................#\n"
                       "#.@.P..................#\n"
                       "#########......#########\n"
                       "#########......#########\n"
                       "#########......#########\n"
                       "#......................#\n"
                       "#......................#\n"
                       "#....................E.#\n"
                       "########################\n",
                       "WATER 1t 9.9t 22t 0.1t 5.5t name=sea start=on\n"
                       "SWITCH 2t 8t TOUCH stop=sea target=pumps\n"
                       "OBJECTIVE 0 0 name=pumps\n");
}

TEST(bots_finish_a_vault)
{
    assert_bots_finish("##########################\n"
                       "#............#############\n"
                       "#............####........#\n"
                       "#............####........#\n"
                       "#.@.P........####........#\n"
                       "##########################\n",
                       "ROCK soft\n"
                       "SWITCH 22t 3t TOUCH target=vault\n"
                       "OBJECTIVE 0 0 name=vault\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_finish_a_chain_of_doors_and_switches),
        cmocka_unit_test(bots_finish_rising_lava),
        cmocka_unit_test(bots_finish_a_lift),
        cmocka_unit_test(bots_finish_a_platform_that_goes_round),
        cmocka_unit_test(bots_finish_a_pad_to_hold),
        cmocka_unit_test(bots_finish_a_reactor_to_tow),
        cmocka_unit_test(bots_finish_a_jammed_hall),
        cmocka_unit_test(bots_finish_a_flooded_base),
        cmocka_unit_test(bots_finish_a_vault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
