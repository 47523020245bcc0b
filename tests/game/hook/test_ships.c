#include "game/entities/core.h"
#include "game/hook/tow.h"
#include "support/check.h"
#include "support/hall.h"

/* Seat 0 leaves a ship that is going to the right at this speed. */
static Entity *eject_at(Stage *stage, float speed)
{
    Entity *ship = stage_fly(stage, 0, SHIP_DART, vec2(400, 400));
    stage_play(stage, BUTTON_JUMP, 19);
    assert_ptr_equal(player_body(&stage->zone, 0), ship);
    ship->body.velocity = vec2(speed, 0);
    stage_play(stage, BUTTON_JUMP, 1);
    return ship;
}

static void tap_jump(Stage *stage, int ticks)
{
    stage_play(stage, BUTTON_JUMP, ticks);
    stage_play(stage, 0, 1);
}

TEST(a_ship_left_at_speed_kills_what_it_hits_pilot_and_all)
{
    Stage *stage = stage_hall(2, (Rules){0});
    stage_fly(stage, 1, SHIP_BULL, vec2(1100, 480));
    assert_int_equal(eject_at(stage, 7.4f)->ship.ditch_ticks, 0);

    stage = stage_hall(2, (Rules){0});
    stage_fly(stage, 1, SHIP_BULL, vec2(1100, 480));
    eject_at(stage, 7.5f);
    assert_int_equal(stage_count_events(stage, EVENT_DITCH), 1);
    const Event *kill = stage_await(stage, EVENT_KILL, 60);
    assert_non_null(kill);
    assert_int_equal(kill->other, 0);
    assert_int_equal(kill->subject, WEAPON_DITCH);
    assert_int_equal(stage->zone.players[0].tally.ditch_kills, 1);
}

TEST(a_dash_sends_a_ditched_ship_back)
{
    Stage *stage = stage_hall(2, (Rules){0});
    stage_fly(stage, 1, SHIP_DART, vec2(900, 400))->angle = 3.14f;
    const Entity *missile = eject_at(stage, 11);
    stage_play(stage, 0, 18);
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    assert_non_null(stage_await(stage, EVENT_DEFLECT, 10));
    assert_int_equal(missile->seat, 1);
    assert_true(missile->body.velocity.x < 0);
}

TEST(stay_aboard_keeps_a_seat_in_its_ship)
{
    Stage *stage = stage_hall(1, (Rules){.variants = {[VARIANT_STAY_ABOARD] = 1}});
    const Entity *ship = eject_at(stage, 11);
    stage_play(stage, BUTTON_JUMP, SECONDS(1));
    assert_ptr_equal(player_body(&stage->zone, 0), ship);
}

TEST(a_tap_of_up_to_eleven_ticks_throws_the_line)
{
    for (int ticks = 11; ticks <= 12; ticks++) {
        Stage *stage = stage_hall(1, (Rules){0});
        stage_fly(stage, 0, SHIP_DART, vec2(400, 400));
        tap_jump(stage, ticks);
        assert_int_equal(stage_count_events(stage, EVENT_HOOK_THROWN), ticks == 11);
    }
}

TEST(a_towed_friend_is_lifted_and_felt_and_dashes_free)
{
    float heights[2];
    for (int tows = 0; tows < 2; tows++) {
        Stage *stage = stage_hall(3, (Rules){.teams = true});
        const Entity *friend = stage_stand(stage, 2, 15, 11);
        Entity *ship = stage_fly(stage, 0, SHIP_DART, vec2(friend->body.position.x, 600));
        ship->angle = -1.5708f;
        tap_jump(stage, tows);
        stage_play(stage, 0, 5);
        stage_play(stage, BUTTON_UP, 60);
        heights[tows] = ship->body.position.y;
        assert_int_equal(friend->body.position.y < HALL_STANDING - TILE_SIZE, tows);
        stage->frame.inputs[2].buttons = BUTTON_DASH;
        assert_int_equal(stage_await(stage, EVENT_TOW_ENDED, 1) != NULL, tows);
    }
    assert_true(heights[1] > heights[0] + TILE_SIZE);
}

TEST(an_empty_ship_that_is_let_go_at_speed_is_a_missile)
{
    Stage *stage = stage_hall(1, (Rules){0});
    Entity *load = eject_at(stage, 0);
    stage_fly(stage, 0, SHIP_BULL, vec2(550, 400));
    stage_play(stage, 0, 1);
    tap_jump(stage, 1);
    assert_non_null(stage_await(stage, EVENT_TOW, 5));
    load->body.velocity = vec2(10, 0);
    stage_play(stage, BUTTON_HOOK, 1);
    assert_int_equal(stage_count_events(stage, EVENT_DITCH), 1);
}

/* Seat 0 hovers with the core on its line. */
static Stage *stage_towing_core(Entity **core)
{
    Draft draft = {0};
    draft_hall(&draft);
    draft_put(&draft, (Placement){ENTITY_CORE, .position = {960, 704}});
    draft_put(&draft, (Placement){ENTITY_BASE, .position = {0, 0}});
    Stage *stage = stage_from_draft(&draft, 2, &(Rules){.mode = MODE_HEIST});
    *core = stage_find(stage, ENTITY_CORE);
    stage_stand(stage, 0, 15, 11);
    stage_fly(stage, 0, SHIP_DART, vec2(992, 620));
    stage_play(stage, 0, 2);
    assert_ptr_equal(tow_load(&stage->zone, 0), *core);
    return stage;
}

TEST(thirty_damage_shoots_the_core_off_its_line)
{
    Entity *core;
    Stage *stage = stage_towing_core(&core);
    stage_stand(stage, 1, 10, 11);
    stage->frame.inputs[1] = (Input){BUTTON_FIRE | BUTTON_AIM, .aim = 3};
    stage_play(stage, 0, 1);
    assert_non_null(stage_await(stage, EVENT_CORE_DROPPED, 60));
    assert_int_equal(stage->zone.players[1].tally.hits, 3);
    assert_null(core_carried_by(&stage->zone, 0));
}

TEST(the_core_can_be_hooked_away_but_not_in_its_first_moments)
{
    Entity *core;
    Stage *stage = stage_towing_core(&core);
    const Entity *thief = stage_stand(stage, 1, 10, 11);
    stage_play(stage, 0, core->core.safe_ticks - 1);
    assert_false(core_can_be_hooked(&stage->zone, core, thief));
    stage_play(stage, 0, 1);
    assert_true(core_can_be_hooked(&stage->zone, core, thief));
    stage->frame.inputs[1] = (Input){BUTTON_HOOK | BUTTON_AIM, .aim = 0};
    stage_play(stage, 0, 12);
    assert_ptr_equal(core_carried_by(&stage->zone, 1), core);
    assert_null(tow_load(&stage->zone, 0));
}

TEST(a_bulls_dash_rams_once_and_a_darts_does_not)
{
    for (ShipClass ship_class = SHIP_DART; ship_class <= SHIP_BULL; ship_class++) {
        Stage *stage = stage_hall(2, (Rules){0});
        const Entity *rival = stage_fly(stage, 1, SHIP_DART, vec2(540, 400));
        stage_fly(stage, 0, ship_class, vec2(400, 400));
        stage_play(stage, BUTTON_DASH, 20);
        assert_int_equal(rival->health, ship_class == SHIP_BULL ? 40 : 60);
    }
}

TEST(a_moles_dash_drills_through_breakables)
{
    for (ShipClass ship_class = SHIP_DART; ship_class <= SHIP_MOLE; ship_class += SHIP_MOLE) {
        Stage *stage =
            stage_from_picture("    %      \n    %      \n@@+ %    P \n###########\n", 1);
        const Entity *ship = stage_fly(stage, 0, ship_class, vec2(150, 64));
        stage_play(stage, BUTTON_DASH, 24);
        assert_int_equal(ship->body.position.x > 5 * TILE_SIZE, ship_class == SHIP_MOLE);
    }
}

TEST(a_moth_dashes_backward_when_it_brakes)
{
    Stage *stage = stage_hall(1, (Rules){0});
    const Entity *ship = stage_fly(stage, 0, SHIP_MOTH, vec2(400, 400));
    stage_play(stage, BUTTON_DASH | BUTTON_DOWN, 1);
    assert_near(ship->body.velocity.x, -17, 0.01f);
}

TEST(any_class_can_lift_an_empty_bull)
{
    for (ShipClass ship_class = 0; ship_class < SHIP_CLASS_COUNT; ship_class++) {
        Stage *stage = stage_hall(1, (Rules){0});
        const Entity *load = stage_fly(stage, 0, SHIP_BULL, vec2(600, HALL_FLOOR - 35));
        stage_play(stage, BUTTON_JUMP, USUAL.eject_ticks);
        stage_fly(stage, 0, ship_class, vec2(600, HALL_FLOOR - 215))->angle = -1.5708f;
        stage_play(stage, BUTTON_HOOK, 1);
        stage_play(stage, BUTTON_UP, SECONDS(2));
        assert_true(load->body.position.y < HALL_FLOOR - 2 * TILE_SIZE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_left_at_speed_kills_what_it_hits_pilot_and_all),
        cmocka_unit_test(a_dash_sends_a_ditched_ship_back),
        cmocka_unit_test(stay_aboard_keeps_a_seat_in_its_ship),
        cmocka_unit_test(a_tap_of_up_to_eleven_ticks_throws_the_line),
        cmocka_unit_test(a_towed_friend_is_lifted_and_felt_and_dashes_free),
        cmocka_unit_test(an_empty_ship_that_is_let_go_at_speed_is_a_missile),
        cmocka_unit_test(thirty_damage_shoots_the_core_off_its_line),
        cmocka_unit_test(the_core_can_be_hooked_away_but_not_in_its_first_moments),
        cmocka_unit_test(a_bulls_dash_rams_once_and_a_darts_does_not),
        cmocka_unit_test(a_moles_dash_drills_through_breakables),
        cmocka_unit_test(a_moth_dashes_backward_when_it_brakes),
        cmocka_unit_test(any_class_can_lift_an_empty_bull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
