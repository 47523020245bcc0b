/* The modes' table, teams, and the cup. */
#include "game/modes/cup.h"
#include "game/modes/modes.h"
#include "support/check.h"
#include "support/stage.h"

TEST(each_mode_says_what_a_zone_lacks)
{
    const Level *level = &stage_in_air(0, NULL)->level;
    assert_true(level_supports(level, MODE_DEATHMATCH) && level_supports(level, MODE_CUP));
    assert_contains(level_lacks(level, MODE_HEIST), "mixed");
    assert_contains(level_lacks(level, MODE_RAID), "EXIT");
    assert_contains(level_lacks(&stage_from_picture("      \n@@+P  \n", 0)->level, MODE_HEIST),
                    "CORE");
    assert_contains(level_lacks(&stage_from_picture("      \n@@+P C\n", 0)->level, MODE_HEIST),
                    "BASE");
    level = &stage_from_picture("        \n@@+P CHG\n", 0)->level;
    assert_true(level_supports(level, MODE_HEIST) && level_supports(level, MODE_RAID));
}

TEST(the_usual_rules_are_valid_and_damaged_ones_are_not)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Rules rules = rules_default(mode);
        assert_true(rules_valid(&rules));
        rules.carried.tallies[7].guards = -1;
        assert_false(rules_valid(&rules));
    }
    assert_false(rules_valid(&(Rules){.mode = MODE_COUNT}));
    assert_false(rules_valid(&(Rules){.carried.tallies[0].distance = NAN}));
}

TEST(shots_pass_through_a_teammate)
{
    Stage *stage = stage_in_air(3, &(Rules){.teams = true});
    stage_put(stage, 0, 200, 450)->angle = 0;
    const Entity *friend = stage_put(stage, 2, 400, 450);
    const Entity *foe = stage_put(stage, 1, 600, 450);
    stage_play(stage, BUTTON_FIRE, 1);
    stage_play(stage, 0, 30);
    assert_int_equal(friend->health, 60);
    assert_int_equal(foe->health, 50);
}

TEST(a_team_adds_its_scores_and_shares_its_rank)
{
    Stage *stage = stage_in_air(4, &(Rules){.teams = true, .score = 2});
    stage_destroy(stage, 0, 1);
    stage_play(stage, 0, 1);
    assert_true(stage_scene(stage)->match_point);
    stage_destroy(stage, 2, 3);
    stage_play(stage, 0, 1);
    const Scene *scene = stage_scene(stage);
    assert_int_equal(scene->phase, PHASE_OVER);
    assert_int_equal(rules_side(&scene->rules, scene->winner), 1);
    assert_int_equal(scene->team_scores[1], 2);
    for (int seat = 0; seat < 4; seat++) {
        assert_int_equal(scene->seats[seat].rank, 2 - seat % 2);
    }
}

TEST(a_team_is_out_only_when_all_of_it_is)
{
    Stage *stage = stage_in_air(4, &(Rules){.teams = true, .lives = 1});
    stage_destroy(stage, 0, 1);
    stage_destroy(stage, 1, 2);
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.phase, PHASE_PLAY);
    stage_destroy(stage, 3, 2);
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.winner, 2);
}

TEST(a_streak_ends_with_a_death_and_the_best_is_kept)
{
    Stage *stage = stage_in_air(4, NULL);
    stage_destroy(stage, 1, 0);
    stage_destroy(stage, 2, 0);
    stage_destroy(stage, 0, 3);
    stage_destroy(stage, 3, 0);
    assert_int_equal(stage->zone.players[0].tally.streak, 1);
    assert_int_equal(stage->zone.players[0].tally.best_streak, 2);
}

static const Scene *play_round(const Rules *rules, int winner)
{
    Stage *stage = stage_in_air(2, rules);
    assert_int_equal(stage->zone.phase, PHASE_PLAY);
    stage_destroy(stage, 1 - winner, winner);
    stage_play(stage, 0, 30);
    return stage_scene(stage);
}

TEST(a_cup_carries_wins_and_tallies_until_someone_has_five)
{
    Rules rules = rules_default(MODE_CUP);
    for (int round = 0; round < 8; round++) {
        const uint64_t seed = rules.seed;
        const Scene *scene = play_round(&rules, round % 2);
        assert_int_equal(scene->winner, round % 2);
        assert_int_equal(scene->match_point, round >= 6);
        assert_true(cup_next_round(scene, &rules));
        assert_true(rules_valid(&rules) && rules.seed != seed);
        assert_int_equal(rules_countdown(&rules), SECONDS(1.5));
    }
    const Scene *scene = play_round(&rules, 1);
    assert_false(cup_next_round(scene, &rules));
    assert_int_equal(scene->winner, 1);
    assert_int_equal(scene->seats[1].tally.score, 5);
    assert_int_equal(scene->seats[0].tally.kills, 4);
    assert_int_equal(scene->seats[0].rank, 2);
}

TEST(the_tick_limit_runs_across_rounds)
{
    Rules rules = rules_default(MODE_CUP);
    rules.tick_limit = 400;
    assert_true(cup_next_round(play_round(&rules, 0), &rules));
    Stage *stage = stage_in_air(2, &rules);
    assert_non_null(stage_await(stage, EVENT_MATCH_OVER, 400));
    assert_int_equal(rules.carried.ticks + stage->zone.tick, 400);
    assert_int_equal(stage->zone.winner, 0);
    assert_false(cup_next_round(stage_scene(stage), &rules));
}

TEST(a_round_is_drawn_when_the_last_go_together_or_sudden_death_passes)
{
    const Rules rules = rules_default(MODE_CUP);
    Stage *stage = stage_in_air(2, &rules);
    stage_destroy(stage, 0, 1);
    stage_destroy(stage, 1, 0);
    assert_non_null(stage_await(stage, EVENT_ROUND_OVER, 1));
    assert_int_equal(stage->zone.winner, NO_SEAT);
    assert_int_equal(stage->zone.players[0].tally.score, 0);

    stage = stage_in_air(2, &rules);
    assert_non_null(stage_await(stage, EVENT_SUDDEN_DEATH, SECONDS(rules.seconds)));
    assert_int_equal(player_body(&stage->zone, 0)->health, HEALTH_PER_PIP);
    assert_non_null(stage_await(stage, EVENT_ROUND_OVER, CUP_SUDDEN_DEATH_TICKS));
    assert_int_equal(stage->zone.winner, NO_SEAT);
}

TEST(nothing_undoes_the_one_pip_of_a_rounds_sudden_death)
{
    Stage *stage = stage_in_mode("              \n              \n@ @  + o  P   \n##############\n",
                                 2, (Rules){MODE_CUP, .seconds = 1});
    stage->zone.players[0].gear = (Gear){.shield = SHIELD_STRENGTH, .shield_ticks = SHIELD_TICKS};
    assert_non_null(stage_await(stage, EVENT_SUDDEN_DEATH, SECONDS(1)));
    assert_int_equal(stage->zone.players[0].gear.shield, 0);
    assert_int_equal(stage_stand(stage, 0, 5, 2)->health, HEALTH_PER_PIP);
    stage_stand(stage, 0, 7, 2);
    assert_false(stage_find(stage, ENTITY_HEALTH)->absent);
    assert_false(stage_find(stage, ENTITY_SHIELD)->absent);
    stage_stand(stage, 0, 10, 2);
    stage_play(stage, BUTTON_DOWN, 1);
    assert_int_equal(player_body(&stage->zone, 0)->kind, ENTITY_SHIP);
    assert_int_equal(player_body(&stage->zone, 0)->health, HEALTH_PER_PIP);
}

TEST(a_newcomer_to_a_seat_inherits_neither_mines_nor_kills)
{
    Stage *stage = stage_in_air(2, NULL);
    stage_put(stage, 0, 200, 200)->angle = 0;
    Entity *rival = stage_put(stage, 1, 200, 700);
    stage->zone.players[0].gear = (Gear){WEAPON_MINES, .ammo = 1};
    stage_play(stage, BUTTON_FIRE, 1);
    stage_play(stage, 0, SECONDS(1));
    stage_hurt(stage, rival, 1, 0);
    assert_int_equal(stage_scene(stage)->shot_count, 1);

    stage->frame.seated = 1 << 1;
    stage_play(stage, 0, 1);
    stage->frame.seated |= 1;
    stage_play(stage, 0, 1);
    assert_int_equal(stage_scene(stage)->shot_count, 0);
    stage_destroy(stage, 1, NO_SEAT);
    assert_int_equal(stage->zone.players[1].tally.deaths, 1);
    assert_int_equal(stage->zone.players[0].tally.kills, 0);
}

TEST(a_teams_fallen_share_its_round)
{
    Stage *stage = stage_in_air(3, &(Rules){MODE_CUP, .teams = true, .score = 5});
    stage_destroy(stage, 0, 1);
    stage_destroy(stage, 1, 2);
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.players[0].tally.score, 1);
    assert_int_equal(stage_scene(stage)->team_scores[0], 1);
}

TEST(a_round_goes_to_whoever_stays_when_the_only_rival_leaves)
{
    Stage *stage = stage_in_air(2, &(Rules){MODE_CUP, .score = 2});
    assert_null(stage_await(stage, EVENT_ROUND_OVER, 10));
    stage->frame.seated = 1 << 1;
    assert_non_null(stage_await(stage, EVENT_ROUND_OVER, 1));
    assert_int_equal(stage->zone.winner, 1);

    Rules next;
    assert_true(cup_next_round(stage_scene(stage), &next));
    stage = stage_in_air(1, &next);
    assert_non_null(stage_await(stage, EVENT_ROUND_OVER, 1));
}

TEST(a_match_of_lives_ends_when_the_only_rival_leaves_but_not_for_someone_alone)
{
    const Rules rules = {MODE_DEATHMATCH, .lives = 3};
    Stage *stage = stage_in_air(2, &rules);
    assert_null(stage_await(stage, EVENT_MATCH_OVER, 10));
    stage->frame.seated = 1 << 1;
    assert_non_null(stage_await(stage, EVENT_MATCH_OVER, 1));
    assert_int_equal(stage->zone.winner, 1);
    assert_null(stage_await(stage_in_air(1, &rules), EVENT_MATCH_OVER, 10));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_goes_to_whoever_stays_when_the_only_rival_leaves),
        cmocka_unit_test(
            a_match_of_lives_ends_when_the_only_rival_leaves_but_not_for_someone_alone),
        cmocka_unit_test(each_mode_says_what_a_zone_lacks),
        cmocka_unit_test(the_usual_rules_are_valid_and_damaged_ones_are_not),
        cmocka_unit_test(shots_pass_through_a_teammate),
        cmocka_unit_test(a_team_adds_its_scores_and_shares_its_rank),
        cmocka_unit_test(a_team_is_out_only_when_all_of_it_is),
        cmocka_unit_test(a_streak_ends_with_a_death_and_the_best_is_kept),
        cmocka_unit_test(a_cup_carries_wins_and_tallies_until_someone_has_five),
        cmocka_unit_test(the_tick_limit_runs_across_rounds),
        cmocka_unit_test(a_round_is_drawn_when_the_last_go_together_or_sudden_death_passes),
        cmocka_unit_test(nothing_undoes_the_one_pip_of_a_rounds_sudden_death),
        cmocka_unit_test(a_newcomer_to_a_seat_inherits_neither_mines_nor_kills),
        cmocka_unit_test(a_teams_fallen_share_its_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
