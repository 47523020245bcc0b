/* The ball, goals and kick-offs, and the evening's table that a match goes into. */
#include "base/trig.h"
#include "game/hook/tow.h"
#include "game/modes/ball/ball.h"
#include "game/modes/ball/ball_game.h"
#include "game/modes/modes.h"
#include "support/check.h"
#include "support/driver.h"
#include "support/lan.h"

static const Vec2 SPOT = {800, 450};
static const Vec2 BLUE_GOAL = {128, 450};
static const Vec2 ORANGE_GOAL = {1472, 450};

static Draft pitch(int goals)
{
    Draft draft = {0};
    draft_put_triangle(&draft, vec2(700, 900), vec2(900, 900), vec2(800, 880));
    draft_put(&draft, (Placement){ENTITY_BALL, .position = vec2_sub(SPOT, vec2(64, 64))});
    for (int team = 0; team < TEAM_COUNT; team++) {
        const Vec2 goal = vec2_sub(team == 0 ? BLUE_GOAL : ORANGE_GOAL, vec2(128, 128));
        draft_put(&draft, (Placement){ENTITY_SPAWN, .position = {team == 0 ? 300 : 1236, 100}});
        if (team < goals) {
            draft_put(&draft, (Placement){ENTITY_GOAL, goal, .variant = (uint8_t)team});
        }
    }
    return draft;
}

static Stage *kick_off(int players)
{
    Draft draft = pitch(TEAM_COUNT);
    return stage_from_draft(&draft, players, &(Rules){MODE_BALL, .teams = true, .score = 2});
}

static Entity *ball_of(Stage *stage)
{
    return stage_find(stage, ENTITY_BALL);
}

static const Event *put_in(Stage *stage, Vec2 goal, int seat)
{
    stage_hurt(stage, ball_of(stage), 1, seat);
    ball_of(stage)->body.position = goal;
    return stage_await(stage, EVENT_GOAL, 1);
}

TEST(a_pitch_needs_a_ball_and_a_goal_for_each_team)
{
    assert_contains(level_lacks(&stage_in_air(0, NULL)->level, MODE_BALL), "BALL");
    Draft draft = pitch(1);
    assert_contains(level_lacks(&stage_from_draft(&draft, 0, NULL)->level, MODE_BALL), "ORANGE");
    assert_int_equal(level_usual_mode(&kick_off(2)->level), MODE_BALL);
    assert_true(rules_default(MODE_BALL).teams);
}

TEST(the_ball_hangs_until_it_is_touched_and_goes_back_when_it_is_left)
{
    Stage *stage = kick_off(2);
    const Entity *ball = ball_of(stage);
    stage_play(stage, 0, 60);
    assert_true(vec2_distance(ball->body.position, SPOT) == 0);
    stage_hurt(stage, ball_of(stage), 10 * BALL_HEALTH, 0);
    stage_play(stage, 0, BALL_IDLE_TICKS - 1);
    assert_true(!ball->absent && ball->body.position.y > SPOT.y + 300);
    stage_play(stage, 0, 1);
    assert_true(vec2_distance(ball->body.position, SPOT) == 0);
}

static float speed_after(unsigned buttons, EventKind contact)
{
    Stage *stage = kick_off(2);
    stage_put(stage, 0, SPOT.x - 220, SPOT.y)->angle = 0;
    stage->frame.inputs[0].buttons = (uint16_t)buttons;
    assert_non_null(stage_await(stage, contact, 60));
    return ball_of(stage)->body.velocity.x;
}

TEST(a_shot_nudges_it_a_hull_knocks_it_and_a_dash_sends_it_flying)
{
    const float shot = speed_after(BUTTON_FIRE, EVENT_HIT);
    const float knocked = speed_after(BUTTON_UP, EVENT_KICK);
    assert_true(shot > 1 && knocked > 3 * shot);
    assert_true(speed_after(BUTTON_DASH, EVENT_KICK) > 2 * knocked);
}

TEST(only_a_rivals_blow_cuts_the_line)
{
    Stage *stage = kick_off(3);
    stage_put(stage, 0, SPOT.x + 150, SPOT.y);
    stage_play(stage, BUTTON_HOOK, 6);
    assert_ptr_equal(tow_load(&stage->zone, 0), ball_of(stage));
    assert_int_equal(stage_scene(stage)->guide.objectives[1], OBJECTIVE_CUT_LINE);
    stage_hurt(stage, ball_of(stage), LINE_STRENGTH, 2);
    stage_hurt(stage, ball_of(stage), LINE_STRENGTH - 1, 1);
    assert_non_null(tow_load(&stage->zone, 0));
    stage_hurt(stage, ball_of(stage), 1, 1);
    assert_null(tow_load(&stage->zone, 0));
    stage_play(stage, 0, CUT_LINE_TICKS - 1);
    assert_false(hook_is_ready(&stage->zone, 0));
}

TEST(a_goal_is_followed_by_a_kick_off_from_each_teams_own_half)
{
    Stage *stage = kick_off(2);
    stage_put(stage, 0, 1300, 700);
    stage_put(stage, 1, 300, 700);
    const Event *goal = put_in(stage, ORANGE_GOAL, 0);
    assert_true(goal && goal->seat == 0 && goal->other == NO_SEAT);
    assert_non_null(stage_await(stage, EVENT_COUNTDOWN, CELEBRATION_TICKS));
    const Vec2 start = player_body(&stage->zone, 0)->body.position;
    assert_true(start.x < SPOT.x && player_body(&stage->zone, 1)->body.position.x > SPOT.x);
    stage_play(stage, BUTTON_UP, KICK_OFF_TICKS - 1);
    assert_true(vec2_distance(player_body(&stage->zone, 0)->body.position, start) == 0);
    assert_true(vec2_distance(ball_of(stage)->body.position, SPOT) == 0);
    stage_play(stage, BUTTON_UP, 2);
    assert_true(vec2_distance(player_body(&stage->zone, 0)->body.position, start) > 0);
    assert_int_equal(stage_scene(stage)->team_scores[0], 1);
    assert_int_equal(stage->zone.players[1].tally.deaths, 0);
}

TEST(an_own_goal_counts_for_the_other_team_and_a_deflection_for_the_shooter)
{
    Stage *stage = kick_off(4);
    const Event *goal = put_in(stage, BLUE_GOAL, 2);
    assert_true(goal && goal->seat == 1 && goal->other == 2);
    stage_play(stage, 0, CELEBRATION_TICKS + KICK_OFF_TICKS);
    stage_hurt(stage, ball_of(stage), 1, 3);
    goal = put_in(stage, BLUE_GOAL, 0);
    assert_true(goal && goal->seat == 3 && goal->other == NO_SEAT);
    assert_int_equal(stage->zone.phase, PHASE_OVER);
    assert_true(rules_allied(&stage->zone.rules, stage->zone.winner, 1));
}

TEST(a_guess_scores_nothing)
{
    Stage *stage = kick_off(2);
    stage->frame.tentative = true;
    assert_null(put_in(stage, ORANGE_GOAL, 0));
    stage->frame.tentative = false;
    assert_non_null(stage_await(stage, EVENT_GOAL, 1));
}

TEST(a_bot_scores_with_its_line_and_without_one)
{
    for (int hookless = 0; hookless <= 1; hookless++) {
        Stage *stage = kick_off(1);
        stage->zone.rules.tuning.hookless_seats = (uint8_t)hookless;
        driver_seat(stage, 1, SKILL_HARD);
        assert_non_null(driver_await(stage, EVENT_GOAL, SECONDS(40)));
    }
}

TEST(bots_shoot_their_way_out_of_a_tug_of_war)
{
    Stage *stage = kick_off(2);
    stage_put(stage, 0, SPOT.x + 180, SPOT.y)->angle = 0;
    stage_put(stage, 1, SPOT.x - 180, SPOT.y)->angle = PI;
    stage->frame.inputs[1].buttons = BUTTON_HOOK;
    stage_play(stage, BUTTON_HOOK, 6);
    assert_int_equal(ball_towers(&stage->zone, ball_of(stage)), 3);
    driver_seat(stage, 2, SKILL_NORMAL);
    assert_non_null(driver_await(stage, EVENT_LINE_CUT, SECONDS(4)));
}

static void play_out(Lan *lan, const Rules *rules)
{
    match_start(lan->host->match, rules);
    for (int second = 0; second < 120 && lan->host->status->lobby.stage == STAGE_PLAY; second++) {
        lan_run(lan, SECONDS(1));
    }
    lan_run(lan, SECONDS(1));
}

TEST(the_evenings_table_spans_modes_and_reaches_a_guest_who_comes_late)
{
    Lan *lan = lan_open(1);
    Draft draft = pitch(TEAM_COUNT);
    lan_set_level(lan, &draft);
    const Party idle = party_of("Idle", 1);
    match_set_party(lan->host->match, &idle);
    match_add_bot(lan->host->match, SKILL_HARD);
    play_out(lan, &(Rules){MODE_BALL, .teams = true, .score = 1});
    play_out(lan, &(Rules){MODE_DEATHMATCH, .score = 1});
    match_return_to_lobby(lan->host->match);
    const Station *guest = lan_join(lan, (Line){0}, party_of("Guest", 1), "", 1);
    lan_run(lan, SECONDS(1));
    const Evening expected = {2, {0, 2, 0}};
    assert_memory_equal(&guest->status->lobby.evening, &expected, sizeof expected);
    lan_close(lan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pitch_needs_a_ball_and_a_goal_for_each_team),
        cmocka_unit_test(the_ball_hangs_until_it_is_touched_and_goes_back_when_it_is_left),
        cmocka_unit_test(a_shot_nudges_it_a_hull_knocks_it_and_a_dash_sends_it_flying),
        cmocka_unit_test(only_a_rivals_blow_cuts_the_line),
        cmocka_unit_test(a_goal_is_followed_by_a_kick_off_from_each_teams_own_half),
        cmocka_unit_test(an_own_goal_counts_for_the_other_team_and_a_deflection_for_the_shooter),
        cmocka_unit_test(a_guess_scores_nothing),
        cmocka_unit_test(bots_shoot_their_way_out_of_a_tug_of_war),
        cmocka_unit_test(a_bot_scores_with_its_line_and_without_one),
        cmocka_unit_test(the_evenings_table_spans_modes_and_reaches_a_guest_who_comes_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
