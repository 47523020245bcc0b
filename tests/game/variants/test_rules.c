/* Each variant's rule, beside what happens without it. */
#include "under.h"

#include "game/variants/timings.h"

enum {
    NOBODY = 0,
    FIRST = 1 << 0,
    PILOT_HEALTH = 40
};

TEST(same_weapon_is_everyones_for_good)
{
    Stage *stage = hall_under(VARIANT_SAME_WEAPON, EVERY_SEAT, 2);
    const Weapon weapon = stage->zone.players[0].gear.weapon;
    assert_true(weapon_is_issued(weapon));
    assert_int_equal(count_over(stage, BUTTON_FIRE | BUTTON_UP, SECONDS(15), EVENT_OUT_OF_AMMO), 0);
    kill_and_wait(stage, 1, 0);
    assert_int_equal(stage->zone.players[0].gear.weapon, weapon);
    assert_int_equal(stage->zone.players[1].gear.weapon, weapon);
    assert_int_equal(entities_count(&stage->zone.entities, ENTITY_WEAPON), 0);
}

TEST(gun_game_goes_through_every_weapon_that_kills)
{
    Stage *stage = hall_under(VARIANT_GUN_GAME, EVERY_SEAT, 2);
    const Weapon first = stage->zone.players[1].gear.weapon;
    bool held[WEAPON_COUNT] = {0};
    while (!held[stage->zone.players[0].gear.weapon]) {
        held[stage->zone.players[0].gear.weapon] = true;
        kill_and_wait(stage, 1, 0);
    }
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        assert_int_equal(held[weapon], weapon_is_issued(weapon));
    }
    assert_int_equal(stage->zone.players[1].gear.weapon, first);
}

TEST(no_pulse_fires_only_what_is_picked_up)
{
    Stage *stage = hall_under(VARIANT_NO_PULSE, FIRST, 1);
    assert_int_equal(count_over(stage, BUTTON_FIRE, 60, EVENT_SHOT), 0);
    stage->zone.players[0].gear = (Gear){WEAPON_RICOCHET, .ammo = 2};
    assert_int_equal(count_over(stage, BUTTON_FIRE, 60, EVENT_SHOT), 2);
    stage_play(stage, 0, SECONDS(8)); /* the hall has no pickup to find */
    assert_true(weapon_is_issued(stage->zone.players[0].gear.weapon));
}

TEST(armed_comes_in_with_a_weapon)
{
    Stage *stage = hall_under(VARIANT_ARMED, FIRST, 2);
    kill_and_wait(stage, 0, 1);
    const Gear *gear = &stage->zone.players[0].gear;
    assert_true(weapon_is_issued(gear->weapon));
    assert_int_equal(gear->ammo, USUAL.weapons[gear->weapon].ammo);
    assert_int_equal(stage->zone.players[1].gear.weapon, WEAPON_PULSE);
}

static int bounces_of_a_shot(uint8_t seats)
{
    Stage *stage = hall_under(VARIANT_BOUNCING_SHOTS, seats, 1);
    stage_play(stage, BUTTON_FIRE | BUTTON_UP, 1);
    return count_over(stage, 0, 50, EVENT_SHOT_BOUNCED);
}

TEST(bouncing_shots_come_back_off_the_roof)
{
    assert_int_equal(bounces_of_a_shot(NOBODY), 0);
    assert_int_equal(bounces_of_a_shot(EVERY_SEAT), 1);
}

static int hits_on_a_ship_off_the_line(uint8_t seats)
{
    Stage *stage = hall_under(VARIANT_HOMING_SHOTS, seats, 2);
    stage_fly(stage, 0, SHIP_DART, vec2(300, 300))->angle = 0;
    stage_fly(stage, 1, SHIP_DART, vec2(900, 390));
    stage_play(stage, BUTTON_FIRE, 1);
    return count_over(stage, 0, 50, EVENT_HIT);
}

TEST(homing_shots_bend_for_whoever_has_them)
{
    assert_int_equal(hits_on_a_ship_off_the_line(FIRST), 1);
    assert_int_equal(hits_on_a_ship_off_the_line(FIRST << 1), 0);
}

static int ticks_to_hit(uint8_t seats)
{
    Stage *stage = hall_under(VARIANT_SLOW_SHOTS, seats, 2);
    const int start = stage->zone.tick;
    stage_play(stage, BUTTON_FIRE, 1);
    assert_non_null(stage_await(stage, EVENT_HIT, 100));
    return stage->zone.tick - start;
}

TEST(slow_shots_take_twice_as_long)
{
    const int usual = ticks_to_hit(NOBODY);
    assert_in_range(ticks_to_hit(EVERY_SEAT), 2 * usual - 3, 2 * usual + 1);
}

TEST(slow_reload_halves_the_rate_of_fire)
{
    Stage *stage = hall_under(VARIANT_SLOW_RELOAD, FIRST, 1);
    const int usual = 400 / USUAL.weapons[WEAPON_PULSE].reload_ticks;
    assert_in_range(count_over(stage, BUTTON_FIRE, 400, EVENT_SHOT), usual / 2, usual / 2 + 2);
}

TEST(one_hit_kills_even_in_a_ship)
{
    Stage *stage = hall_under(VARIANT_ONE_HIT, FIRST, 2);
    stage_hurt(stage, stage_fly(stage, 0, SHIP_BULL, vec2(300, 300)), 1, 1);
    stage_hurt(stage, body_of(stage, 1), 1, 0);
    assert_null(player_body(&stage->zone, 0));
    assert_int_equal(body_of(stage, 1)->health, PILOT_HEALTH - 1);
}

TEST(armour_halves_a_blow)
{
    Stage *stage = hall_under(VARIANT_ARMOUR, FIRST, 2);
    stage_hurt(stage, body_of(stage, 0), 20, 1);
    stage_hurt(stage, body_of(stage, 1), 20, 0);
    assert_int_equal(body_of(stage, 0)->health, PILOT_HEALTH - 10);
    assert_int_equal(body_of(stage, 1)->health, PILOT_HEALTH - 20);
}

TEST(vampires_heal_by_half_of_what_they_take)
{
    Stage *stage = hall_under(VARIANT_VAMPIRES, FIRST, 2);
    stage_hurt(stage, body_of(stage, 1), 10, 0);
    assert_int_equal(body_of(stage, 0)->health, PILOT_HEALTH);
    stage_hurt(stage, body_of(stage, 0), 30, 1);
    assert_int_equal(body_of(stage, 1)->health, PILOT_HEALTH - 10);
    stage->frame.tentative = true;
    stage_hurt(stage, body_of(stage, 1), 20, 0);
    stage->frame.tentative = false;
    stage_hurt(stage, body_of(stage, 1), 20, 0);
    assert_int_equal(body_of(stage, 0)->health, 20);
}

TEST(mending_waits_for_calm)
{
    Stage *stage = hall_under(VARIANT_MENDING, FIRST, 1);
    for (int blow = 0; blow < 2; blow++) {
        stage_hurt(stage, body_of(stage, 0), 10, NO_SEAT);
        stage_play(stage, 0, SECONDS(3));
    }
    assert_int_equal(body_of(stage, 0)->health, 20);
    stage_play(stage, 0, SECONDS(3));
    assert_int_equal(body_of(stage, 0)->health, PILOT_HEALTH);
}

TEST(exploding_wrecks_take_revenge)
{
    Stage *stage = hall_under(VARIANT_EXPLODING_WRECKS, EVERY_SEAT, 2);
    stage_on_foot(stage, 1, vec2(360, HALL_STANDING));
    stage_destroy(stage, 0, 1);
    stage_play(stage, 0, 10);
    assert_null(player_body(&stage->zone, 1));
    assert_int_equal(stage->zone.players[0].tally.kills, 1);
}

static Stage *shoot_a_friend(uint8_t seats)
{
    Stage *stage = hall_with(3, (Rules){.teams = true, .variants[VARIANT_FRIENDLY_FIRE] = seats});
    stage_destroy(stage, 1, 0);
    stage_on_foot(stage, 2, vec2(420, HALL_STANDING));
    stage_play(stage, BUTTON_FIRE, 60);
    return stage;
}

TEST(friendly_fire_hurts_and_costs_a_point)
{
    assert_int_equal(body_of(shoot_a_friend(NOBODY), 2)->health, PILOT_HEALTH);
    const Player *players = shoot_a_friend(EVERY_SEAT)->zone.players;
    assert_int_equal(players[2].tally.deaths, 1);
    assert_int_equal(players[0].tally.score, 0);
    assert_int_equal(players[0].tally.kills, 1);
}

TEST(an_underdog_gets_more_the_further_behind)
{
    Stage *stage = hall_under(VARIANT_UNDERDOG, EVERY_SEAT, 2);
    const Gear *gear = &stage->zone.players[1].gear;
    for (int behind = 1; behind <= 6; behind++) {
        kill_and_wait(stage, 1, 0);
        assert_int_equal(gear->shield > 0, behind >= 2);
        assert_int_equal(gear->weapon != WEAPON_PULSE, behind >= 4);
        assert_int_equal(gear->speed_ticks > 0, behind >= 6);
    }
}

TEST(a_bounty_is_on_the_lone_leader)
{
    Stage *stage = hall_under(VARIANT_BOUNTY, EVERY_SEAT, 2);
    assert_int_equal(stage_scene(stage)->variants.crowned, 0);
    kill_and_wait(stage, 1, 0);
    assert_int_equal(stage->zone.players[0].tally.score, 1);
    assert_int_equal(stage_scene(stage)->variants.crowned, FIRST);
    kill_and_wait(stage, 0, 1);
    assert_int_equal(stage->zone.players[1].tally.score, 2);
}

static int catches_of_a_high_ship(uint8_t seats)
{
    Stage *stage = hall_under(VARIANT_LONG_HOOK, seats, 2);
    stage_fly(stage, 1, SHIP_DART, vec2(300, HALL_STANDING - 600));
    return count_over(stage, BUTTON_HOOK | BUTTON_UP, 20, EVENT_HIJACK_BEGUN);
}

TEST(a_long_hook_reaches_a_high_ship)
{
    assert_int_equal(catches_of_a_high_ship(NOBODY), 0);
    assert_int_equal(catches_of_a_high_ship(EVERY_SEAT), 1);
}

TEST(a_quick_dash_is_soon_ready)
{
    Stage *stage = hall_under(VARIANT_QUICK_DASH, FIRST, 2);
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    stage_play(stage, BUTTON_DASH,
               USUAL.dash_ticks + 1 + (USUAL.dash_recharge_ticks - USUAL.dash_ticks) / 3);
    assert_int_equal(stage->zone.players[0].dash_wait_ticks, 0);
    assert_true(stage->zone.players[1].dash_wait_ticks > 30);
}

TEST(keep_moving_stings_whoever_stands_still)
{
    Stage *stage = hall_under(VARIANT_KEEP_MOVING, EVERY_SEAT, 2);
    stage_play(stage, BUTTON_RIGHT, STILL_TICKS / 2);
    assert_near(stage_scene(stage)->seats[1].stillness, 0.5f, 0.05f);
    stage_play(stage, BUTTON_LEFT, STILL_TICKS / 2 + 5);
    assert_int_equal(body_of(stage, 0)->health, PILOT_HEALTH);
    assert_int_equal(body_of(stage, 1)->health, PILOT_HEALTH - HEALTH_PER_PIP);
}

static float moved_by_a_shot(uint8_t seats, int seat)
{
    Stage *stage = hall_under(VARIANT_KICKBACK, seats, 2);
    const float before = body_of(stage, seat)->body.position.x;
    stage_play(stage, BUTTON_FIRE, 1);
    stage_play(stage, 0, 60);
    return body_of(stage, seat)->body.position.x - before;
}

TEST(kickback_throws_both)
{
    assert_near(moved_by_a_shot(NOBODY, 0), 0, 0.1f);
    assert_true(moved_by_a_shot(EVERY_SEAT, 0) < -12);
    assert_true(moved_by_a_shot(EVERY_SEAT, 1) > moved_by_a_shot(NOBODY, 1) + 30);
}

static const Entity *ship_dropped(uint8_t seats, float speed)
{
    Stage *stage = hall_under(VARIANT_HEAVY, seats, 1);
    Entity *ship = stage_fly(stage, 0, SHIP_DART, vec2(600, HALL_FLOOR - 200));
    ship->body.velocity.y = speed;
    stage_play(stage, 0, SECONDS(4));
    return ship;
}

TEST(heavy_ships_fall_and_crash)
{
    assert_near(ship_dropped(NOBODY, 0)->body.position.y, HALL_FLOOR - 200, 0.1f);
    assert_near(ship_dropped(EVERY_SEAT, 0)->body.position.y, HALL_FLOOR - 34, 12);
    assert_int_equal(ship_dropped(EVERY_SEAT, 0)->health, 60);
    assert_int_equal(ship_dropped(EVERY_SEAT, 11)->health, 50);
    assert_int_equal(ship_dropped(NOBODY, 11)->health, 60);
}

static float speed_after_braking(uint8_t seats, bool flying)
{
    Stage *stage = hall_under(VARIANT_SLIPPERY, seats, 1);
    Entity *body = flying ? stage_fly(stage, 0, SHIP_DART, vec2(300, 300)) : body_of(stage, 0);
    body->body.velocity.x = 6;
    stage_play(stage, BUTTON_DOWN, 12);
    return body->body.velocity.x;
}

TEST(nothing_slippery_stops_short)
{
    for (int flying = 0; flying < 2; flying++) {
        assert_true(speed_after_braking(NOBODY, flying) < 2);
        assert_true(speed_after_braking(EVERY_SEAT, flying) > 2.5f);
    }
}

static float height_of_jump(uint8_t seats)
{
    Stage *stage = hall_under(VARIANT_LOW_GRAVITY, seats, 1);
    float height = 0;
    for (int tick = 0; tick < 60; tick++) {
        stage_play(stage, BUTTON_JUMP, 1);
        height = maxf(height, HALL_STANDING - body_of(stage, 0)->body.position.y);
    }
    return height;
}

TEST(low_gravity_jumps_higher)
{
    assert_true(height_of_jump(EVERY_SEAT) > height_of_jump(NOBODY) + TILE_SIZE * 0.75f);
}

TEST(rising_lava_takes_the_floor_and_gives_it_back)
{
    Stage *stage = hall_under(VARIANT_RISING_LAVA, EVERY_SEAT, 2);
    const Entity *ship = stage_fly(stage, 1, SHIP_DART, vec2(1200, 200));
    const Event *kill = stage_await(stage, EVENT_KILL, SECONDS(30));
    assert_true(kill && kill->seat == 0 && kill->subject == WEAPON_LAVA);
    assert_true(stage_scene(stage)->variants.lava_depth > TILE_SIZE);
    stage_play(stage, 0, SECONDS(60) - stage->zone.tick);
    assert_near(stage_scene(stage)->variants.lava_depth, 0, 0);
    assert_int_equal(ship->health, 60);
}

TEST(a_gale_blows_one_way_and_then_the_other)
{
    Stage *stage = hall_under(VARIANT_GALE, EVERY_SEAT, 1);
    stage_play(stage, 0, SECONDS(3));
    assert_true(body_of(stage, 0)->body.velocity.x > 2);
    stage_play(stage, 0, SECONDS(4.5));
    assert_near(body_of(stage, 0)->body.velocity.x, 0, 0);
    stage_play(stage, 0, SECONDS(4.5));
    assert_true(body_of(stage, 0)->body.velocity.x < -2);
}

TEST(a_bombardment_is_nobodys)
{
    Stage *stage = hall_under(VARIANT_BOMBARDMENT, EVERY_SEAT, 1);
    const Event *hit = stage_await(stage, EVENT_HIT, SECONDS(20));
    assert_true(hit && hit->seat == 0 && hit->other == NO_SEAT);
}

TEST(a_hot_potato_kills_for_whoever_passed_it)
{
    Stage *stage = hall_under(VARIANT_HOT_POTATO, EVERY_SEAT, 2);
    stage_play(stage, 0, SECONDS(7));
    const int first = (int)stage->zone.potato.holder;
    assert_int_equal(stage_scene(stage)->variants.bombed, 1 << first);
    stage_hurt(stage, body_of(stage, 1 - first), 1, first);
    stage_hurt(stage, body_of(stage, first), 1, 1 - first); /* too soon to pass it back */
    const Event *kill = stage_await(stage, EVENT_KILL, POTATO_TICKS);
    assert_true(kill && kill->seat == 1 - first && kill->other == first);
    assert_int_equal(stage_scene(stage)->variants.bombed, 0);
}

TEST(a_body_swap_trades_a_ship_for_a_ducking_pilot)
{
    Stage *stage = hall_under(VARIANT_BODY_SWAP, EVERY_SEAT, 2);
    const Entity *pilot = body_of(stage, 0);
    const Entity *ship = stage_fly(stage, 1, SHIP_MOTH, vec2(1200, 200));
    stage_play(stage, BUTTON_DOWN, SWAP_TICKS - 3);
    assert_ptr_equal(body_of(stage, 0), pilot);
    stage_play(stage, BUTTON_DOWN, 2);
    assert_ptr_equal(body_of(stage, 0), ship);
    assert_ptr_equal(body_of(stage, 1), pilot);
    assert_near(pilot->body.size.y, ENTITY_KINDS[ENTITY_PILOT].size.y, 0);
}

TEST(no_pulse_holds_while_a_weapon_recharges)
{
    Stage *stage = hall_under(VARIANT_NO_PULSE, FIRST, 1);
    stage->zone.players[0].gear = (Gear){WEAPON_EMP, .ammo = 3};
    assert_int_equal(count_over(stage, BUTTON_FIRE, SECONDS(3), EVENT_SHOT), 1);
    stage_play(stage, BUTTON_FIRE, SECONDS(4));
    assert_int_equal(stage->zone.players[0].gear.ammo, 1);
}

TEST(a_weapon_that_is_issued_does_not_wait_for_the_last_to_recharge)
{
    Stage *stage = hall_under(VARIANT_GUN_GAME, EVERY_SEAT, 2);
    Player *player = &stage->zone.players[0];
    player->gear.recharge_ticks = USUAL.weapons[WEAPON_SENTRY].recharge_ticks;
    player->tally.kills++;
    stage_play(stage, 0, 1);
    assert_true(weapon_is_issued(gear_loaded(&player->gear)));
}

TEST(whoever_is_held_has_no_potato)
{
    Stage *stage = hall_under(VARIANT_HOT_POTATO, EVERY_SEAT, 2);
    stage_play(stage, 0, SECONDS(7));
    const int first = (int)stage->zone.potato.holder;
    stage->zone.players[first].held_ticks = SECONDS(60);
    stage_play(stage, 0, 1);
    assert_int_equal(stage_scene(stage)->variants.bombed, 0);
    stage_play(stage, 0, SECONDS(7));
    assert_int_equal(stage_scene(stage)->variants.bombed, 1 << (1 - first));
}

TEST(whoever_is_held_keeps_their_body)
{
    Stage *stage = hall_under(VARIANT_BODY_SWAP, EVERY_SEAT, 3);
    const Entity *held = body_of(stage, 0);
    const Entity *swapped = body_of(stage, 1);
    stage->zone.players[0].held_ticks = 2 * SWAP_TICKS;
    stage_play(stage, 0, SWAP_TICKS);
    assert_ptr_equal(body_of(stage, 0), held);
    assert_ptr_equal(body_of(stage, 2), swapped);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(same_weapon_is_everyones_for_good),
        cmocka_unit_test(gun_game_goes_through_every_weapon_that_kills),
        cmocka_unit_test(no_pulse_fires_only_what_is_picked_up),
        cmocka_unit_test(armed_comes_in_with_a_weapon),
        cmocka_unit_test(bouncing_shots_come_back_off_the_roof),
        cmocka_unit_test(homing_shots_bend_for_whoever_has_them),
        cmocka_unit_test(slow_shots_take_twice_as_long),
        cmocka_unit_test(slow_reload_halves_the_rate_of_fire),
        cmocka_unit_test(one_hit_kills_even_in_a_ship),
        cmocka_unit_test(armour_halves_a_blow),
        cmocka_unit_test(vampires_heal_by_half_of_what_they_take),
        cmocka_unit_test(mending_waits_for_calm),
        cmocka_unit_test(exploding_wrecks_take_revenge),
        cmocka_unit_test(friendly_fire_hurts_and_costs_a_point),
        cmocka_unit_test(an_underdog_gets_more_the_further_behind),
        cmocka_unit_test(a_bounty_is_on_the_lone_leader),
        cmocka_unit_test(a_long_hook_reaches_a_high_ship),
        cmocka_unit_test(a_quick_dash_is_soon_ready),
        cmocka_unit_test(keep_moving_stings_whoever_stands_still),
        cmocka_unit_test(kickback_throws_both),
        cmocka_unit_test(heavy_ships_fall_and_crash),
        cmocka_unit_test(nothing_slippery_stops_short),
        cmocka_unit_test(low_gravity_jumps_higher),
        cmocka_unit_test(rising_lava_takes_the_floor_and_gives_it_back),
        cmocka_unit_test(a_gale_blows_one_way_and_then_the_other),
        cmocka_unit_test(a_bombardment_is_nobodys),
        cmocka_unit_test(a_hot_potato_kills_for_whoever_passed_it),
        cmocka_unit_test(a_body_swap_trades_a_ship_for_a_ducking_pilot),
        cmocka_unit_test(no_pulse_holds_while_a_weapon_recharges),
        cmocka_unit_test(a_weapon_that_is_issued_does_not_wait_for_the_last_to_recharge),
        cmocka_unit_test(whoever_is_held_has_no_potato),
        cmocka_unit_test(whoever_is_held_keeps_their_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
