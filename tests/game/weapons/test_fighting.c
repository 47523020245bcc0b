#include "base/trig.h"
#include "game/entities/pads.h"
#include "game/modes/referee.h"
#include "support/check.h"
#include "support/stage.h"

TEST(a_bullet_stops_at_a_wall_and_spares_who_is_behind_it)
{
    Stage *stage = stage_in_air(2, NULL);
    stage_put(stage, 0, 700, 450)->angle = 0;
    const Entity *hidden = stage_put(stage, 1, 1036, 450);
    stage_play(stage, BUTTON_FIRE, 1);
    while (stage->zone.bullets.count > 0) {
        stage_play(stage, 0, 1);
    }
    assert_int_equal(stage_count_events(stage, EVENT_SHOT_STOPPED), 1);
    assert_near(stage->zone.events.items[0].position.x, 1000, 0.07f);
    stage_put(stage, 0, 965, 450);
    stage_play(stage, BUTTON_FIRE, 30);
    assert_int_equal(hidden->health, 60);
}

TEST(six_hits_kill_and_the_victim_returns_protected_and_far_away)
{
    Stage *stage = stage_in_air(2, NULL);
    const Entity *shooter = stage_put(stage, 0, 400, 450);
    player_body(&stage->zone, 0)->angle = 0;
    stage_put(stage, 1, 900, 450);
    stage_play(stage, BUTTON_FIRE, 100);
    assert_int_equal(stage->zone.players[0].tally.hits, 6);
    assert_int_equal(stage->zone.players[0].tally.score, 1);
    assert_null(player_body(&stage->zone, 1));
    stage_play(stage, 0, USUAL.respawn_ticks);
    assert_true(stage->zone.players[1].protected_ticks > 0);
    assert_true(vec2_distance(player_body(&stage->zone, 1)->body.position, shooter->body.position) >
                700);
}

TEST(a_dash_sends_a_bullet_back)
{
    Stage *stage = stage_in_air(2, NULL);
    Entity *shooter = stage_put(stage, 0, 300, 450);
    Entity *dasher = stage_put(stage, 1, 700, 450);
    shooter->angle = 0;
    dasher->angle = PI;
    stage_play(stage, BUTTON_FIRE, 1);
    stage_play(stage, 0, 8);
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    stage_play(stage, 0, 20);
    assert_int_equal(dasher->health, 60);
    assert_int_equal(shooter->health, 50);
}

TEST(ships_bounce_along_the_contact_normal)
{
    Stage *stage = stage_in_air(2, NULL);
    Entity *a = stage_put(stage, 0, 960, 450);
    Entity *b = stage_put(stage, 1, 300, 100);
    a->body.velocity = vec2(8, 3);
    stage_play(stage, 0, 1);
    assert_near(a->body.velocity.x, -8 * 0.986f * 0.55f, 0.01f);
    assert_near(a->body.velocity.y, 3 * 0.986f, 0.01f);
    stage_put(stage, 0, 300, 172)->body.velocity = vec2(0, -8);
    stage_play(stage, 0, 1);
    assert_near(b->body.velocity.y, -8 * 0.986f * 1.55f / 2, 0.01f);
    assert_near(b->body.velocity.x, 0, 0);
}

TEST(health_is_taken_only_when_needed_and_comes_back)
{
    Stage *stage = stage_in_air(1, NULL);
    const Entity *pickup = stage_find(stage, ENTITY_HEALTH);
    Entity *ship = stage_put(stage, 0, pickup->body.position.x, pickup->body.position.y);
    stage_play(stage, 0, 2);
    assert_false(pickup->absent);
    ship->health = 10;
    stage_play(stage, 0, 1);
    assert_int_equal(ship->health, 50);
    assert_true(pickup->absent);
    stage_play(stage, 0, SECONDS(15) + 1);
    assert_int_equal(ship->health, 60);
}

TEST(the_score_goal_ends_a_match)
{
    Stage *stage = stage_in_air(3, &(Rules){.score = 2, .lives = 5, .seconds = 60});
    stage_destroy(stage, 0, 2);
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.phase, PHASE_PLAY);
    stage_destroy(stage, 1, 2);
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.phase, PHASE_OVER);
    assert_int_equal(stage->zone.winner, 2);
}

TEST(a_tie_at_time_goes_to_sudden_death_and_at_last_to_a_draw)
{
    Stage *stage = stage_in_air(2, &(Rules){.seconds = 1});
    stage_play(stage, 0, SECONDS(1));
    assert_int_equal(stage->zone.phase, PHASE_SUDDEN_DEATH);
    stage_destroy(stage, 0, 1);
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.winner, 1);

    stage = stage_in_air(2, &(Rules){.seconds = 1});
    stage_play(stage, 0, SECONDS(1) + SUDDEN_DEATH_TICKS);
    assert_int_equal(stage->zone.phase, PHASE_OVER);
    assert_int_equal(stage->zone.winner, NO_SEAT);
}

TEST(the_last_two_going_out_together_each_get_another_life)
{
    Stage *stage = stage_in_air(2, &(Rules){.lives = 1});
    stage_destroy(stage, 0, 1);
    stage_destroy(stage, 1, 0);
    stage_play(stage, 0, USUAL.respawn_ticks + 2);
    assert_int_equal(stage->zone.phase, PHASE_SUDDEN_DEATH);
    stage_destroy(stage, 1, 0);
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.winner, 0);
}

TEST(a_breakable_is_shot_away_and_grows_back_only_when_clear)
{
    Stage *stage = stage_from_picture("@@+ % \n######\n", 1);
    const Entity *breakable = stage_find(stage, ENTITY_BREAKABLE);
    stage_stand(stage, 0, 2, 0);
    stage_play(stage, BUTTON_RIGHT | BUTTON_FIRE, 30);
    assert_true(breakable->absent);
    stage_stand(stage, 0, 4, 0);
    stage_play(stage, 0, SECONDS(25));
    assert_true(breakable->absent);
    stage_play(stage, BUTTON_RIGHT, SECONDS(1));
    assert_false(breakable->absent);
}

static const char HANGAR[] = "            ##\n"
                             "            ##\n"
                             "            ##\n"
                             "@@+   P       \n"
                             "##############\n";

TEST(of_two_who_board_at_once_the_nearer_gets_the_ship)
{
    Stage *stage = stage_from_picture(HANGAR, 2);
    stage_put(stage, 0, 400, 227);
    stage_put(stage, 1, 470, 227);
    stage->frame.inputs[1].buttons = BUTTON_DOWN;
    stage_play(stage, BUTTON_DOWN, 1);
    assert_int_equal(player_body(&stage->zone, 0)->kind, ENTITY_PILOT);
    assert_int_equal(player_body(&stage->zone, 1)->kind, ENTITY_SHIP);
}

static Entity *board_the_ship(Stage *stage)
{
    stage_put(stage, 0, 448, 227);
    stage_play(stage, BUTTON_DOWN, 1);
    return player_body(&stage->zone, 0);
}

TEST(a_pilot_ejects_against_a_wall_and_fits_the_door_that_stopped_the_ship)
{
    Stage *stage = stage_from_picture(HANGAR, 1);
    Entity *ship = board_the_ship(stage);
    ship->angle = 0;
    stage_play(stage, BUTTON_UP, 200);
    assert_true(ship->body.position.x < 768);
    stage_play(stage, BUTTON_UP | BUTTON_JUMP, USUAL.eject_ticks);
    const Entity *pilot = player_body(&stage->zone, 0);
    assert_int_equal(pilot->kind, ENTITY_PILOT);
    stage_play(stage, BUTTON_RIGHT, 200);
    assert_true(pilot->body.position.x > 832);
    assert_true(ship->body.grounded);
    assert_near(vec2_length(ship->body.velocity), 0, 0);
}

TEST(a_pilot_who_ejects_in_a_corner_stops_at_the_ceiling_and_stays_out_of_the_wall)
{
    Stage *stage = stage_from_picture(HANGAR, 1);
    board_the_ship(stage);
    const Vec2 corner = {768 - 34 - SKIN, 34 + SKIN};
    stage_put(stage, 0, corner.x, corner.y);
    stage_play(stage, BUTTON_JUMP, USUAL.eject_ticks - 1);
    assert_int_equal(player_body(&stage->zone, 0)->kind, ENTITY_SHIP);
    stage_play(stage, BUTTON_JUMP, 1);
    const Entity *pilot = player_body(&stage->zone, 0);
    assert_int_equal(pilot->kind, ENTITY_PILOT);
    assert_near(body_box(&pilot->body).min.y, SKIN, 0.001f);
    assert_near(pilot->body.position.x, corner.x, 0);
    stage_play(stage, BUTTON_RIGHT, 10);
    assert_near(body_box(&pilot->body).max.x, 768 - SKIN, 0.001f);
}

TEST(a_pilot_is_thrown_clear_protected_and_a_fresh_ship_comes)
{
    Stage *stage = stage_from_picture(HANGAR, 2);
    board_the_ship(stage);
    stage_destroy(stage, 0, 1);
    assert_int_equal(player_body(&stage->zone, 0)->kind, ENTITY_PILOT);
    assert_int_equal(stage->zone.players[1].tally.kills, 0);
    stage_play(stage, BUTTON_FIRE, SECONDS(0.9));
    assert_true(stage->zone.players[0].protected_ticks > 0);
    stage_play(stage, 0, USUAL.pad_ticks - SECONDS(0.9));
    assert_int_equal(stage_count_events(stage, EVENT_SHIP_ARRIVED), 1);
}

TEST(firing_ends_protection_except_for_a_pilot_whose_ship_anyone_has_just_wrecked)
{
    Stage *stage = stage_from_picture(HANGAR, 1);
    const Player *player = &stage->zone.players[0];
    board_the_ship(stage);
    stage_destroy(stage, 0, NO_SEAT);
    stage_play(stage, BUTTON_FIRE, 10);
    assert_int_equal(player->protected_ticks, USUAL.wreck_protection_ticks - 10);

    stage_destroy(stage, 0, NO_SEAT);
    stage_play(stage, 0, USUAL.respawn_ticks);
    assert_int_equal(player->protected_ticks, USUAL.protection_ticks);
    stage_play(stage, BUTTON_FIRE, 1);
    assert_int_equal(player->protected_ticks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            firing_ends_protection_except_for_a_pilot_whose_ship_anyone_has_just_wrecked),
        cmocka_unit_test(a_bullet_stops_at_a_wall_and_spares_who_is_behind_it),
        cmocka_unit_test(six_hits_kill_and_the_victim_returns_protected_and_far_away),
        cmocka_unit_test(a_dash_sends_a_bullet_back),
        cmocka_unit_test(ships_bounce_along_the_contact_normal),
        cmocka_unit_test(health_is_taken_only_when_needed_and_comes_back),
        cmocka_unit_test(the_score_goal_ends_a_match),
        cmocka_unit_test(a_tie_at_time_goes_to_sudden_death_and_at_last_to_a_draw),
        cmocka_unit_test(the_last_two_going_out_together_each_get_another_life),
        cmocka_unit_test(a_breakable_is_shot_away_and_grows_back_only_when_clear),
        cmocka_unit_test(of_two_who_board_at_once_the_nearer_gets_the_ship),
        cmocka_unit_test(a_pilot_ejects_against_a_wall_and_fits_the_door_that_stopped_the_ship),
        cmocka_unit_test(
            a_pilot_who_ejects_in_a_corner_stops_at_the_ceiling_and_stays_out_of_the_wall),
        cmocka_unit_test(a_pilot_is_thrown_clear_protected_and_a_fresh_ship_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
