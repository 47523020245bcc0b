/* No bot stays put, on maps that nobody tuned it for. VERSUS_MAPS sets how many random ones. */
#include <stdlib.h>

#include "support/bout.h"
#include "support/check.h"
#include "support/stage.h"

static BoutResult play_unstuck(const Stage *stage, Bout bout)
{
    const BoutResult result = bout_play(&stage->level, &bout);
    const Stay *stay = &result.longest_stay;
    if (stay->ticks >= STUCK_TICKS) {
        fail_msg("%s map, seed %d: seat %d stayed at %g, %g for %d ticks until %d",
                 level_kind_name(stage->level.kind), (int)bout.rules.seed, stay->seat,
                 (double)stay->place.x, (double)stay->place.y, stay->ticks, stay->ended);
    }
    return result;
}

TEST(on_random_maps)
{
    const char *asked = getenv("VERSUS_MAPS");
    const uint64_t maps = asked ? strtoull(asked, NULL, 10) : 3;
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
        for (uint64_t seed = 1; seed <= maps; seed++) {
            const Stage *stage = stage_at_random(kind, 0, (Rules){.seed = seed});
            const Skill skill = (Skill)(seed % SKILL_COUNT);
            assert_true(play_unstuck(stage, bout_timed(4, skill, 120, seed)).kills >= 4);
        }
    }
}

TEST(in_rooms_that_do_not_connect)
{
    const Stage *stage = stage_from_picture("......#....#..\n"
                                            "..##..#....#..\n"
                                            "......######..\n"
                                            "@.....#@...#@+\n",
                                            0);
    play_unstuck(stage, bout_timed(3, SKILL_NORMAL, 60, 1));
}

TEST(among_pits_and_tall_shafts)
{
    const Stage *stage = stage_from_picture("....................\n"
                                            "....................\n"
                                            "....................\n"
                                            "####.####...###.####\n"
                                            "####.####...###.####\n"
                                            "####.####...###.####\n"
                                            "####.####...###.####\n"
                                            "####.####...###....#\n",
                                            0);
    assert_true(play_unstuck(stage, bout_timed(4, SKILL_NORMAL, 120, 1)).kills >= 8);
}

TEST(alone_with_nothing_to_do)
{
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
        play_unstuck(stage_at_random(kind, 0, (Rules){.seed = 9}),
                     bout_timed(1, SKILL_EASY, 60, 9));
    }
}

TEST(the_same_seed_plays_the_same_match)
{
    const Stage *stage = stage_at_random(LEVEL_MIXED, 0, (Rules){.seed = 4});
    const BoutResult first = play_unstuck(stage, bout_timed(4, SKILL_HARD, 20, 1));
    const BoutResult again = play_unstuck(stage, bout_timed(4, SKILL_HARD, 20, 1));
    const BoutResult other = play_unstuck(stage, bout_timed(4, SKILL_HARD, 20, 2));
    assert_memory_equal(first.tallies, again.tallies, sizeof first.tallies);
    assert_memory_not_equal(first.tallies, other.tallies, sizeof first.tallies);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_random_maps),
        cmocka_unit_test(in_rooms_that_do_not_connect),
        cmocka_unit_test(among_pits_and_tall_shafts),
        cmocka_unit_test(alone_with_nothing_to_do),
        cmocka_unit_test(the_same_seed_plays_the_same_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
