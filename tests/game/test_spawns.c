#include "game/modes/modes.h"
#include "game/physics/motion.h"
#include "game/player.h"
#include "support/check.h"
#include "support/stage.h"

static const char HALL[] = "                        \n"
                           "  @       +    G    @   \n"
                           "########################\n";

static void assert_everyone_apart(const Stage *stage, int players)
{
    const Solids solids = stage_solids(stage);
    for (int seat = 0; seat < players; seat++) {
        const Entity *own = player_body(&stage->zone, seat);
        assert_non_null(own);
        assert_false(body_is_stuck(&own->body, own->kind == ENTITY_SHIP, &solids));
        for (int other = 0; other < seat; other++) {
            const Body *theirs = &player_body(&stage->zone, other)->body;
            assert_false(rect_overlaps(body_box(&own->body), body_box(theirs)));
        }
    }
}

TEST(nobody_starts_on_top_of_another)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int players = 2; players <= MAX_SEATS; players++) {
            const Rules rules = {mode, .teams = players % 2, .seed = (uint64_t)players};
            assert_everyone_apart(stage_in_mode(HALL, players, rules), players);
            assert_everyone_apart(stage_in_mode("@ +G@ \n######\n", players, rules), players);

            Draft air = {0};
            draft_put_triangle(&air, vec2(0, 900), vec2(1600, 900), vec2(800, 850));
            draft_put(&air, (Placement){ENTITY_SPAWN, .position = {10, 10}});
            draft_put(&air, (Placement){ENTITY_SPAWN, .position = {1400, 400}});
            assert_everyone_apart(stage_from_draft(&air, players, &rules), players);
        }
    }
}

TEST(friends_come_back_side_by_side_at_a_checkpoint)
{
    Stage *stage = stage_in_mode("@@+    !    G\n#############\n", 3, (Rules){.mode = MODE_RAID});
    stage_stand(stage, 0, 7, 0);
    for (int seat = 0; seat < 3; seat++) {
        stage_destroy(stage, seat, NO_SEAT);
    }
    stage_play(stage, 0, SECONDS(12));
    assert_everyone_apart(stage, 3);
}

static float start_of(Start start)
{
    const Rules rules = {MODE_RAID, .starts = {start}};
    const Stage *stage = stage_in_mode("           \n@@+  # x E \n###########\n", 1, rules);
    return player_body(&stage->zone, 0)->body.position.x;
}

TEST(a_given_start_is_used_only_if_it_is_open_space)
{
    assert_near(start_of((Start){true, false, {270, 99}}), 270, 0);
    const Start refused[] = {{true, false, {352, 99}},
                             {true, false, {480, 99}},
                             {true, false, {640, 99}},
                             {true, false, {9000, 99}},
                             {true, true, {270, 60}}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_true(start_of(refused[i]) < 2 * TILE_SIZE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_starts_on_top_of_another),
        cmocka_unit_test(friends_come_back_side_by_side_at_a_checkpoint),
        cmocka_unit_test(a_given_start_is_used_only_if_it_is_open_space),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
