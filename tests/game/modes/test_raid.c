#include "game/modes/revival.h"
#include "game/player.h"
#include "support/check.h"
#include "support/stage.h"

static const char MISSION[] = "        #                 \n"
                              "@@+ k   |  !       G G  E \n"
                              "##########################\n";

static Stage *stage_raid(const char *picture, int players, int lives)
{
    return stage_in_mode(picture, players, (Rules){MODE_RAID, .lives = lives});
}

static Objective objective(const Stage *stage)
{
    return stage_scene(stage)->guide.objectives[0];
}

TEST(a_mission_goes_from_keycard_to_generators_to_exit)
{
    Stage *stage = stage_raid(MISSION, 1, 1);
    assert_int_equal(objective(stage), OBJECTIVE_FIND_KEYCARD);
    const Entity *pilot = stage_stand(stage, 0, 6, 1);
    stage_play(stage, BUTTON_RIGHT, 60);
    assert_near(body_box(&pilot->body).max.x, 512, 0.1f);
    stage_stand(stage, 0, 4, 1);
    assert_int_equal(stage_scene(stage)->keycards, 1 << KEY_RED);
    assert_int_equal(objective(stage), OBJECTIVE_DESTROY_GENERATORS);
    stage_play(stage, BUTTON_RIGHT, SECONDS(5));
    assert_true(pilot->body.position.x > 1600);
    assert_int_equal(stage->zone.phase, PHASE_PLAY);

    stage_stand(stage, 0, 17, 1);
    stage->frame.inputs[0].buttons = BUTTON_FIRE;
    assert_non_null(stage_await(stage, EVENT_DESTROYED, SECONDS(3)));
    assert_int_equal(stage_scene(stage)->guide.done, 1);
    assert_int_equal(stage_scene(stage)->guide.total, 2);
    assert_non_null(stage_await(stage, EVENT_EXIT_OPENED, SECONDS(3)));
    assert_int_equal(objective(stage), OBJECTIVE_REACH_EXIT);
    stage_play(stage, BUTTON_RIGHT, SECONDS(2));
    assert_true(stage_scene(stage)->mission_won);
    assert_int_equal(stage->zone.phase, PHASE_OVER);
}

TEST(four_friends_start_on_four_points)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        const Stage *stage =
            stage_in_mode("@@@@    G\n#########\n", 4, (Rules){MODE_RAID, .seed = seed});
        unsigned columns = 0;
        for (int seat = 0; seat < 4; seat++) {
            columns |= 1U << (int)(player_body(&stage->zone, seat)->body.position.x / TILE_SIZE);
        }
        assert_int_equal(columns, 0xf);
    }
}

TEST(a_card_opens_only_doors_of_its_colour)
{
    Draft draft = {0};
    draft_from_picture(&draft, MISSION);
    draft_put(&draft, (Placement){ENTITY_DOOR, tile_box(9, 1).min, .variant = KEY_BLUE});
    Stage *stage = stage_from_draft(&draft, 1, &(Rules){.mode = MODE_RAID});
    const Entity *pilot = stage_stand(stage, 0, 4, 1);
    stage_play(stage, BUTTON_RIGHT, SECONDS(2));
    assert_near(body_box(&pilot->body).max.x, 576, 0.1f);
}

TEST(other_modes_have_no_doors_or_objectives)
{
    Stage *stage = stage_from_picture(MISSION, 1);
    const Entity *pilot = stage_stand(stage, 0, 6, 1);
    stage_play(stage, BUTTON_RIGHT, SECONDS(5));
    assert_true(pilot->body.position.x > 1600);
    assert_int_equal(stage_scene(stage)->thing_count, 2);
}

TEST(a_guard_scores_and_stays_dead)
{
    Stage *stage = stage_raid("@@+ G # > \n##########\n", 1, 1);
    stage_hurt(stage, stage_find(stage, ENTITY_SOLDIER), 100, 0);
    assert_null(stage_await(stage, EVENT_SPAWN, SECONDS(60)));
    assert_int_equal(stage->zone.players[0].tally.score, 1);
}

TEST(with_no_exit_the_last_generator_wins)
{
    Stage *stage = stage_raid("@@+ G \n######\n", 2, 1);
    stage_hurt(stage, stage_find(stage, ENTITY_GENERATOR), 100, 0);
    stage_play(stage, 0, 1);
    assert_true(stage->zone.mission_won);
}

TEST(someone_alone_returns_quickly_at_the_checkpoint_until_the_lives_run_out)
{
    Stage *stage = stage_raid(MISSION, 1, 2);
    stage_stand(stage, 0, 12, 1);
    stage_stand(stage, 0, 18, 1);
    stage_destroy(stage, 0, NO_SEAT);
    assert_non_null(stage_await(stage, EVENT_SPAWN, USUAL.respawn_ticks + 1));
    assert_near(player_body(&stage->zone, 0)->body.position.x, 11.5f * TILE_SIZE, 0);
    stage_destroy(stage, 0, NO_SEAT);
    assert_non_null(stage_await(stage, EVENT_MATCH_OVER, 1));
    assert_false(stage->zone.mission_won);
    assert_int_equal(stage->zone.winner, NO_SEAT);
}

TEST(running_out_of_time_loses)
{
    Stage *stage = stage_in_mode(MISSION, 1, (Rules){MODE_RAID, .seconds = 1});
    assert_non_null(stage_await(stage, EVENT_MATCH_OVER, SECONDS(1)));
    assert_false(stage->zone.mission_won);
}

TEST(standing_by_a_fallen_friend_revives_it_and_returns_its_last_life)
{
    Stage *stage = stage_raid(MISSION, 2, 1);
    stage_put(stage, 1, 1000, 30);
    stage_play(stage, 0, 1);
    stage_destroy(stage, 1, NO_SEAT);
    assert_null(stage_await(stage, EVENT_SPAWN, 2 * FALLEN_TICKS));
    assert_true(stage_scene(stage)->seats[1].fallen);
    assert_near(stage_scene(stage)->guide.markers[0].position.y, 116, 0.1f);
    stage_put(stage, 0, 1060, 99);
    stage_play(stage, 0, REVIVE_TICKS / 2);
    assert_near(stage_scene(stage)->seats[1].revival, 0.5f, 0);
    assert_non_null(stage_await(stage, EVENT_REVIVED, REVIVE_TICKS / 2));
    assert_int_equal(stage_scene(stage)->seats[1].status, STATUS_ON_FOOT);
    assert_int_equal(stage->zone.players[1].tally.lives, 1);
    assert_int_equal(stage->zone.players[0].tally.revives, 1);
}

TEST(without_help_the_fallen_return_after_ten_seconds)
{
    Stage *stage = stage_raid(MISSION, 2, 3);
    stage_stand(stage, 1, 16, 1);
    stage_destroy(stage, 1, NO_SEAT);
    assert_null(stage_await(stage, EVENT_SPAWN, FALLEN_TICKS - 1));
    assert_non_null(stage_await(stage, EVENT_SPAWN, 1));
    assert_int_equal(stage->zone.players[1].tally.lives, 2);
}

static const char LAIR[] = "                  \n"
                           "                  \n"
                           "                  \n"
                           "         M        \n"
                           "                  \n"
                           "                  \n"
                           "+@@              G\n"
                           "##################\n";

static Stage *stage_with_boss_awake(int players)
{
    Stage *stage = stage_raid(LAIR, players, 0);
    Entity *boss = stage_find(stage, ENTITY_BOSS);
    stage_hurt(stage, boss, 100, 0);
    assert_null(stage_await(stage, EVENT_BOSS_STAGE, 60));
    assert_int_equal(boss->health, ENTITY_KINDS[ENTITY_BOSS].health);
    stage_hurt(stage, stage_find(stage, ENTITY_GENERATOR), 100, 0);
    assert_non_null(stage_await(stage, EVENT_BOSS_STAGE, 1));
    assert_int_equal(objective(stage), OBJECTIVE_DEFEAT_BOSS);
    return stage;
}

/* Returns a bit for each attack that the boss makes in that many turns. */
static unsigned watch_attacks(Stage *stage, int turns)
{
    unsigned attacks = 0;
    for (int turn = 0; turn < turns; turn++) {
        assert_non_null(stage_await(stage, EVENT_BOSS_WARNING, SECONDS(10)));
        attacks |= 1u << stage_scene(stage)->boss.attack;
        assert_null(stage_await(stage, EVENT_SHOT, SECONDS(0.75)));
        assert_true(stage_scene(stage)->boss.warning > 0.5f);
    }
    return attacks;
}

TEST(the_boss_warns_of_each_attack_gains_more_at_each_stage_and_dies)
{
    Stage *stage = stage_with_boss_awake(1);
    Entity *boss = stage_find(stage, ENTITY_BOSS);
    const int third = boss->health / BOSS_STAGES;
    const unsigned first = 1 << BOSS_FAN | 1 << BOSS_RING;
    const unsigned second = first | 1 << BOSS_BEAM | 1 << BOSS_ROCKETS;
    const unsigned expected[BOSS_STAGES] = {first, second, second | 1 << BOSS_RAM};
    for (int number = 0; number < BOSS_STAGES; number++) {
        assert_int_equal(stage_scene(stage)->boss.stage, number);
        stage_hurt(stage, boss, 100, 0);
        assert_int_equal(boss->health, third * (BOSS_STAGES - number));
        assert_int_equal(watch_attacks(stage, 5), expected[number]);
        stage_hurt(stage, boss, third, 0);
        stage_play(stage, 0, 1);
    }
    assert_true(stage->zone.players[0].tally.deaths > 0);
    assert_true(stage->zone.mission_won);
    assert_int_equal(stage_scene(stage)->boss.thing_id, 0);
}

TEST(the_beam_goes_where_it_was_shown_and_can_be_stepped_out_of)
{
    for (int dodges = 0; dodges < 2; dodges++) {
        Stage *stage = stage_with_boss_awake(1);
        stage_find(stage, ENTITY_BOSS)->health /= 2;
        const Entity *pilot = stage_stand(stage, 0, 5, 6);
        assert_non_null(stage_await(stage, EVENT_BOSS_WARNING, SECONDS(3)));
        stage_play(stage, 0, 32);
        const Vec2 shown = stage_scene(stage)->boss.aim_end;
        stage->frame.inputs[0].buttons = dodges ? BUTTON_RIGHT : 0;
        const Event *beam = stage_await(stage, EVENT_BEAM, 30);
        assert_non_null(beam);
        assert_near(vec2_distance(vec2_along(beam->position, beam->direction, beam->amount), shown),
                    0, 2);
        assert_int_equal(pilot->health, dodges ? 40 : 20);
    }
}

TEST(the_boss_takes_less_from_each_of_several_players)
{
    Stage *stage = stage_with_boss_awake(4);
    Entity *boss = stage_find(stage, ENTITY_BOSS);
    assert_non_null(stage_await(stage, EVENT_BOSS_WARNING, SECONDS(3)));
    stage_hurt(stage, boss, 10, 0);
    assert_int_equal(boss->health, ENTITY_KINDS[ENTITY_BOSS].health - 4);
}

TEST(a_raid_is_not_won_with_nothing_destroyed)
{
    const char *const pictures[] = {"    #####\n    #####\n    #####\n@@+ #M###\n#########\n",
                                    "@@+ \n####\n"};
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        Stage *stage = stage_raid(pictures[i], 1, 1);
        stage_play(stage, 0, SECONDS(1));
        assert_false(stage->zone.mission_won);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mission_goes_from_keycard_to_generators_to_exit),
        cmocka_unit_test(four_friends_start_on_four_points),
        cmocka_unit_test(a_card_opens_only_doors_of_its_colour),
        cmocka_unit_test(other_modes_have_no_doors_or_objectives),
        cmocka_unit_test(a_guard_scores_and_stays_dead),
        cmocka_unit_test(with_no_exit_the_last_generator_wins),
        cmocka_unit_test(someone_alone_returns_quickly_at_the_checkpoint_until_the_lives_run_out),
        cmocka_unit_test(running_out_of_time_loses),
        cmocka_unit_test(standing_by_a_fallen_friend_revives_it_and_returns_its_last_life),
        cmocka_unit_test(without_help_the_fallen_return_after_ten_seconds),
        cmocka_unit_test(the_boss_warns_of_each_attack_gains_more_at_each_stage_and_dies),
        cmocka_unit_test(the_beam_goes_where_it_was_shown_and_can_be_stepped_out_of),
        cmocka_unit_test(the_boss_takes_less_from_each_of_several_players),
        cmocka_unit_test(a_raid_is_not_won_with_nothing_destroyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
