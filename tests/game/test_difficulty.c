#include "game/difficulty.h"
#include "support/check.h"
#include "support/stage.h"

static int harm_from(int attacker, Difficulty difficulty)
{
    Stage *stage = stage_in_mode("@  @  +\n#######\n", 2, (Rules){.difficulty = difficulty});
    Entity *pilot = stage_stand(stage, 0, 1, 0);
    const int before = pilot->health;
    stage_hurt(stage, pilot, 10, attacker);
    return before - pilot->health;
}

TEST(it_scales_what_guards_do_and_not_what_rivals_do)
{
    assert_int_equal(harm_from(NO_SEAT, DIFFICULTY_EASY), 5);
    assert_int_equal(harm_from(NO_SEAT, DIFFICULTY_NORMAL), 10);
    assert_int_equal(harm_from(NO_SEAT, DIFFICULTY_HARD), 20);
    assert_int_equal(harm_from(1, DIFFICULTY_EASY), 10);
    assert_int_equal(harm_from(1, DIFFICULTY_HARD), 10);
}

TEST(only_a_cooperative_mode_takes_its_lives_from_it)
{
    Rules raid = rules_default(MODE_RAID);
    Rules contest = {MODE_DEATHMATCH, .lives = 2};
    rules_set_difficulty(&raid, DIFFICULTY_EASY);
    assert_int_equal(raid.lives, 9);
    rules_set_difficulty(&raid, DIFFICULTY_HARD);
    assert_int_equal(raid.lives, 3);
    rules_set_difficulty(&contest, DIFFICULTY_EASY);
    assert_int_equal(contest.lives, 2);
}

TEST(an_unknown_one_is_refused_and_steps_wrap_round)
{
    assert_false(rules_valid(&(Rules){.difficulty = DIFFICULTY_COUNT}));
    assert_int_equal(difficulty_step(DIFFICULTY_NORMAL, 1), DIFFICULTY_HARD);
    assert_int_equal(difficulty_step(DIFFICULTY_NORMAL, -1), DIFFICULTY_EASY);
    assert_int_equal(difficulty_step(DIFFICULTY_EASY, -1), DIFFICULTY_HARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_scales_what_guards_do_and_not_what_rivals_do),
        cmocka_unit_test(only_a_cooperative_mode_takes_its_lives_from_it),
        cmocka_unit_test(an_unknown_one_is_refused_and_steps_wrap_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
