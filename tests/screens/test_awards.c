#include "screens/match/results.h"
#include "support/check.h"

TEST(the_best_aim_wins_no_award_from_a_few_shots)
{
    static Scene scene;
    Award awards[MAX_SEATS];
    scene.seats[0] = (SceneSeat){.status = STATUS_FLYING, .tally = {.shots = 20, .hits = 12}};
    scene.seats[1] = (SceneSeat){.status = STATUS_FLYING, .tally = {.shots = 3, .hits = 3}};
    awards_give(&scene, awards);
    assert_string_equal(awards[0].reason, "most shots fired");
    assert_null(awards[1].title);
    scene.seats[1].tally.hits = 1;
    awards_give(&scene, awards);
    assert_string_equal(awards[0].reason, "best accuracy");
}

/* What a seat gets beside a rival who did nothing. */
static const char *title_for(Tally tally)
{
    static Scene scene;
    Award awards[MAX_SEATS];
    scene.seats[0] = (SceneSeat){.status = STATUS_FLYING, .tally = tally};
    scene.seats[1] = (SceneSeat){.status = STATUS_FLYING};
    awards_give(&scene, awards);
    assert_null(awards[1].title);
    return awards[0].title ? awards[0].title : "";
}

TEST(each_move_has_its_award)
{
    assert_string_equal(title_for((Tally){.hijacks = 1}), "Sky pirate");
    assert_string_equal(title_for((Tally){.ditch_kills = 1}), "Special delivery");
    assert_string_equal(title_for((Tally){.shake_offs = 1}), "Bucking bronco");
    assert_string_equal(title_for((Tally){.stomps = 1}), "Boots first");
    assert_string_equal(title_for((Tally){.rams = 1}), "Battering ram");
    assert_string_equal(title_for((Tally){.tows = 2}), "Tugboat");
    assert_string_equal(title_for((Tally){.swings = 5}), "Trapeze artist");
    assert_string_equal(title_for((Tally){.wall_jumps = 5}), "Off the wall");
    assert_string_equal(title_for((Tally){.tows = 1, .swings = 4, .wall_jumps = 4}), "");
}

TEST(the_rarer_and_bigger_deed_wins)
{
    assert_string_equal(title_for((Tally){.stomps = 1, .swings = MAX_CARRIED}), "Boots first");
    assert_string_equal(title_for((Tally){.hijacks = 1, .best_streak = 4}), "Sky pirate");
    assert_string_equal(title_for((Tally){.hijacks = 1, .best_streak = 5}), "Unstoppable");
    assert_string_equal(title_for((Tally){.hijacks = 1, .ditch_kills = 2}), "Special delivery");
    assert_string_equal(title_for((Tally){.hijacks = MAX_CARRIED, .rams = 1}), "Sky pirate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_aim_wins_no_award_from_a_few_shots),
        cmocka_unit_test(each_move_has_its_award),
        cmocka_unit_test(the_rarer_and_bigger_deed_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
