#include "support/check.h"
#include "support/hall.h"

static const Vec2 HOVERING = {1000, 500};

/* Seat 0 stands below and behind seat 1's ship. */
static Stage *stage_prey(int players, Rules rules, Entity **ship)
{
    Stage *stage = stage_hall(players, rules);
    *ship = stage_fly(stage, 1, SHIP_BULL, HOVERING);
    stage_stand(stage, 0, 12, 11);
    stage->zone.players[0].gait.faces_left = false;
    return stage;
}

static void mount(Stage *stage)
{
    stage_play(stage, BUTTON_HOOK, 1);
    stage->frame.inputs[0].buttons = 0;
    assert_non_null(stage_await(stage, EVENT_HIJACK_BEGUN, 10));
    assert_true(stage_scene(stage)->seats[1].hijacked);
    for (int tick = 0; tick < 30 && stage->zone.players[0].hook.state != HOOK_RIDING; tick++) {
        stage_play(stage, 0, 1);
    }
    assert_int_equal(stage->zone.players[0].hook.state, HOOK_RIDING);
}

TEST(after_48_ticks_on_the_hull_the_ship_is_yours_with_its_class_damage_weapon_and_paint)
{
    Entity *ship;
    Stage *stage = stage_prey(2, (Rules){0}, &ship);
    Player *players = stage->zone.players;
    ship->health = 35;
    players[0].gear = (Gear){WEAPON_MINES, .ammo = 2};
    players[1].gear = (Gear){WEAPON_RAIL, .ammo = 3};
    mount(stage);
    assert_null(stage_await(stage, EVENT_HIJACKED, 47));
    assert_non_null(stage_await(stage, EVENT_HIJACKED, 1));
    assert_ptr_equal(player_body(&stage->zone, 0), ship);
    assert_int_equal(player_body(&stage->zone, 1)->kind, ENTITY_PILOT);
    assert_int_equal(players[1].protected_ticks, SECONDS(1));
    assert_int_equal(players[0].tally.hijacks, 1);
    assert_int_equal(ship->health, 35);
    assert_int_equal(ship->ship.ship_class, SHIP_BULL);
    assert_int_equal(ship->ship.paint, 1);
    assert_int_equal(players[0].gear.weapon, WEAPON_RAIL);
    assert_int_equal(players[0].gear.ammo, 3);
    assert_int_equal(players[1].gear.weapon, WEAPON_PULSE);

    stage_play(stage, 0, 18);
    stage->frame.inputs[1].buttons = BUTTON_JUMP;
    assert_non_null(stage_await(stage, EVENT_HIJACK_BEGUN, 5));
    stage_play(stage, BUTTON_JUMP, USUAL.eject_ticks);
    assert_int_equal(players[0].gear.weapon, WEAPON_MINES);
}

TEST(a_dash_on_the_last_tick_shakes_a_hijacker_off_for_half_a_second)
{
    Entity *ship;
    Stage *stage = stage_prey(2, (Rules){0}, &ship);
    mount(stage);
    stage_play(stage, 0, 47);
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    assert_non_null(stage_await(stage, EVENT_SHAKEN_OFF, 1));
    assert_ptr_equal(player_body(&stage->zone, 1), ship);
    assert_int_equal(stage->zone.players[1].tally.shake_offs, 1);
    stage_play(stage, 0, 29);
    assert_false(hook_is_ready(&stage->zone, 0));
    stage_play(stage, 0, 1);
    assert_true(hook_is_ready(&stage->zone, 0));
}

TEST(a_spent_dash_does_not_come_back_while_the_hook_is_in)
{
    Entity *ship;
    Stage *stage = stage_prey(2, (Rules){0}, &ship);
    stage->zone.players[1].dash_wait_ticks = 12;
    mount(stage);
    stage_play(stage, 0, 40);
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    assert_non_null(stage_await(stage, EVENT_HIJACKED, 8));
}

TEST(hitting_rock_hard_enough_scrapes_a_hijacker_off)
{
    for (int speed = 5; speed <= 6; speed++) {
        Entity *ship;
        Stage *stage = stage_prey(2, (Rules){0}, &ship);
        mount(stage);
        ship->body.position.y = 36;
        ship->body.velocity = vec2(0, (float)-speed);
        assert_int_equal(stage_await(stage, EVENT_SHAKEN_OFF, 3) != NULL, speed == 6);
        assert_int_equal(player_body(&stage->zone, 0)->health, speed == 6 ? 30 : 40);
    }
}

TEST(a_ship_cannot_shoot_its_rider)
{
    Entity *ship;
    Stage *stage = stage_prey(2, (Rules){0}, &ship);
    mount(stage);
    ship->angle = -1.57f;
    stage->frame.inputs[1].buttons = BUTTON_FIRE;
    assert_null(stage_await(stage, EVENT_HIT, 40));
}

TEST(a_guessed_tick_never_hands_the_ship_over)
{
    Entity *ship;
    Stage *stage = stage_prey(2, (Rules){0}, &ship);
    mount(stage);
    stage->frame.tentative = true;
    assert_null(stage_await(stage, EVENT_HIJACKED, 100));
    stage->frame.tentative = false;
    assert_non_null(stage_await(stage, EVENT_HIJACKED, 1));
}

TEST(of_two_who_hook_one_ship_together_each_wins_about_half_the_time)
{
    enum {
        TRIALS = 200
    };
    int first = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Stage *stage = stage_hall(3, (Rules){.seed = seed});
        stage_fly(stage, 1, SHIP_DART, vec2(992, 500));
        stage_stand(stage, 0, 12, 11);
        stage_stand(stage, 2, 18, 11);
        stage->frame.inputs[0] = (Input){BUTTON_HOOK | BUTTON_AIM, .aim = 220};
        stage->frame.inputs[2] = (Input){BUTTON_HOOK | BUTTON_AIM, .aim = 164};
        const Event *hijack = stage_await(stage, EVENT_HIJACKED, 100);
        assert_non_null(hijack);
        first += hijack->seat == 0;
        assert_false(stage_scene(stage)->seats[hijack->seat].hijacked);
    }
    assert_in_range(first, TRIALS * 4 / 10, TRIALS * 6 / 10);
}

TEST(a_teleporter_takes_a_rider_along_and_parts_every_other_line)
{
    for (HookState hold = HOOK_REELING; hold <= HOOK_TOWING; hold++) {
        Draft draft = {0};
        draft_hall(&draft);
        draft_put(&draft, (Placement){ENTITY_TELEPORT, {960, 400}, .end = {2000, 100}});
        Stage *stage = stage_from_draft(&draft, 3, &(Rules){.teams = true});
        const int holder = hold == HOOK_TOWING ? 2 : 1;
        if (hold == HOOK_TOWING) {
            stage_fly(stage, holder, SHIP_DART, vec2(850, 432));
        } else {
            stage_put(stage, holder, 700, 432);
        }
        const Entity *ship = stage_fly(stage, 0, SHIP_DART, vec2(992, 432));
        Hook *hook = &stage->zone.players[holder].hook;
        *hook = (Hook){hold, .target = entity_handle(&stage->zone.entities, ship), .length = 150};
        assert_non_null(stage_await(stage, EVENT_TELEPORT, 1));
        assert_int_equal(hook->state == hold, hold == HOOK_RIDING);
        assert_int_equal(player_body(&stage->zone, holder)->body.position.x > 2000,
                         hold == HOOK_RIDING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            after_48_ticks_on_the_hull_the_ship_is_yours_with_its_class_damage_weapon_and_paint),
        cmocka_unit_test(a_dash_on_the_last_tick_shakes_a_hijacker_off_for_half_a_second),
        cmocka_unit_test(a_spent_dash_does_not_come_back_while_the_hook_is_in),
        cmocka_unit_test(hitting_rock_hard_enough_scrapes_a_hijacker_off),
        cmocka_unit_test(a_ship_cannot_shoot_its_rider),
        cmocka_unit_test(a_guessed_tick_never_hands_the_ship_over),
        cmocka_unit_test(of_two_who_hook_one_ship_together_each_wins_about_half_the_time),
        cmocka_unit_test(a_teleporter_takes_a_rider_along_and_parts_every_other_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
