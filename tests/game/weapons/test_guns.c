#include "base/trig.h"
#include "game/weapons/behaviours.h"
#include "support/check.h"
#include "support/stage.h"

static void arm(Stage *stage, int seat, Weapon weapon)
{
    stage->zone.players[seat].gear = (Gear){weapon, .ammo = USUAL.weapons[weapon].ammo};
}

/* Seat 0 is at (200, 450) and points right. The others wait behind the wall. */
static Stage *range_for(Weapon weapon)
{
    Stage *stage = stage_in_air(3, NULL);
    stage_put(stage, 0, 200, 450)->angle = 0;
    stage_put(stage, 1, 1100, 400)->angle = PI;
    stage_put(stage, 2, 1100, 500);
    arm(stage, 0, weapon);
    return stage;
}

static void shoot(Stage *stage)
{
    stage->frame.inputs[0].buttons = BUTTON_FIRE;
    assert_non_null(stage_await(stage, EVENT_SHOT, SECONDS(2)));
    stage->frame.inputs[0].buttons = 0;
}

TEST(every_pickup_weapon_runs_out_in_a_ship_and_on_foot)
{
    for (int trial = 2; trial < 2 * PLAYER_WEAPON_COUNT; trial++) {
        const Weapon weapon = (Weapon)(trial / 2);
        Stage *stage =
            trial % 2 ? stage_in_air(1, NULL) : stage_from_picture("@@+   \n######\n", 1);
        arm(stage, 0, weapon);
        for (int left = USUAL.weapons[weapon].ammo; left > 0; left--) {
            assert_int_equal(stage_scene(stage)->seats[0].weapon, weapon);
            assert_int_equal(stage_scene(stage)->seats[0].ammo, left);
            stage_play(stage, 0, stage->zone.players[0].gear.recharge_ticks);
            shoot(stage);
        }
        assert_int_equal(stage_count_events(stage, EVENT_OUT_OF_AMMO), 1);
        assert_int_equal(stage_scene(stage)->seats[0].weapon, WEAPON_PULSE);
    }
}

TEST(spread_lands_five_pellets_up_close_and_none_far_off)
{
    Stage *stage = range_for(WEAPON_SPREAD);
    const Entity *target = stage_put(stage, 1, 300, 450);
    shoot(stage);
    stage_play(stage, 0, 10);
    assert_int_equal(target->health, 60 - 5 * 8);
    assert_int_equal(stage->zone.players[0].tally.hits, 5);
    stage_put(stage, 1, 900, 450);
    shoot(stage);
    assert_null(stage_await(stage, EVENT_HIT, 60));
}

TEST(the_rail_charges_and_then_pierces_everyone_up_to_the_wall)
{
    Stage *stage = range_for(WEAPON_RAIL);
    const Entity *near = stage_put(stage, 1, 500, 450);
    const Entity *far = stage_put(stage, 2, 900, 470);
    stage_play(stage, BUTTON_FIRE, 15);
    assert_near(stage_scene(stage)->seats[0].charge, 0.5f, 0);
    stage_play(stage, 0, 1);
    stage_play(stage, BUTTON_FIRE, 30);
    assert_int_equal(near->health, 60);
    const Event *beam = stage_await(stage, EVENT_BEAM, 1);
    assert_non_null(beam);
    assert_near(beam->position.x + beam->direction.x * beam->amount, 1000, 0.1f);
    assert_int_equal(near->health, 20);
    assert_int_equal(far->health, 20);
    assert_int_equal(stage->zone.players[0].tally.hits, 1);
    stage_put(stage, 1, 1036, 450);
    shoot(stage);
    assert_int_equal(near->health, 20);
    assert_int_equal(stage->zone.players[0].tally.kills, 1);
}

TEST(a_dash_sends_the_rail_back)
{
    Stage *stage = range_for(WEAPON_RAIL);
    const Entity *dasher = stage_put(stage, 1, 800, 450);
    const Entity *behind = stage_put(stage, 2, 940, 450);
    stage_play(stage, BUTTON_FIRE, 26);
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    shoot(stage);
    assert_int_equal(stage_count_events(stage, EVENT_BEAM), 2);
    assert_int_equal(dasher->health + behind->health, 120);
    assert_int_equal(player_body(&stage->zone, 0)->health, 20);
    assert_int_equal(stage->zone.players[1].tally.deflections, 1);
}

TEST(a_rocket_homes_and_its_quarry_is_warned)
{
    Stage *stage = range_for(WEAPON_ROCKETS);
    const Entity *target = stage_put(stage, 1, 700, 150);
    shoot(stage);
    stage_play(stage, 0, 2);
    assert_true(stage_scene(stage)->seats[1].rocket_incoming);
    assert_false(stage_scene(stage)->seats[2].rocket_incoming);
    const Event *blast = stage_await(stage, EVENT_BLAST, 100);
    assert_non_null(blast);
    assert_near(blast->amount, USUAL.weapons[WEAPON_ROCKETS].blast_radius, 0);
    assert_int_equal(target->health, 60 - USUAL.weapons[WEAPON_ROCKETS].damage);
}

TEST(a_rocket_is_shot_down_by_a_bullet_or_a_beam)
{
    const Weapon answers[] = {WEAPON_PULSE, WEAPON_RAIL};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        Stage *stage = range_for(WEAPON_ROCKETS);
        const Entity *target = stage_put(stage, 1, 900, 450);
        arm(stage, 1, answers[i]);
        stage->frame.inputs[1].buttons = BUTTON_FIRE;
        shoot(stage);
        assert_non_null(stage_await(stage, EVENT_BLAST, 40));
        assert_int_equal(target->health, 60);
    }
}

TEST(a_grenade_falls_bounces_and_goes_off_by_its_fuse)
{
    Stage *stage = range_for(WEAPON_GRENADES);
    stage_put(stage, 0, 700, 450);
    shoot(stage);
    const int thrown = stage->zone.tick;
    assert_non_null(stage_await(stage, EVENT_SHOT_BOUNCED, 30));
    const Event *blast = stage_await(stage, EVENT_BLAST, 100);
    assert_non_null(blast);
    assert_int_equal(stage->zone.tick - thrown, USUAL.weapons[WEAPON_GRENADES].flight_ticks);
    assert_true(blast->position.x < 900 && blast->position.y > 600);
}

TEST(a_blast_weakens_outward_stops_at_walls_and_only_throws_its_owner)
{
    Stage *stage = range_for(WEAPON_ROCKETS);
    const Entity *owner = stage_put(stage, 0, 960, 450);
    const Entity *beside = stage_put(stage, 1, 965, 450 + 125);
    const Entity *behind = stage_put(stage, 2, 1036, 450);
    shoot(stage);
    assert_int_equal(stage_count_events(stage, EVENT_BLAST), 1);
    assert_int_equal(beside->health, 60 - 16);
    assert_int_equal(behind->health + owner->health, 120);
    assert_true(owner->body.velocity.x < -5);
}

TEST(a_mine_waits_for_a_foe_and_ignores_its_owner)
{
    Stage *stage = range_for(WEAPON_MINES);
    shoot(stage);
    stage_play(stage, 0, 60);
    assert_true(stage_scene(stage)->shots[0].lingers);
    const Vec2 mine = stage_scene(stage)->shots[0].position;
    stage_put(stage, 0, mine.x, mine.y);
    stage_put(stage, 1, mine.x + USUAL.weapons[WEAPON_MINES].trigger_radius + 35, mine.y);
    assert_null(stage_await(stage, EVENT_BLAST, SECONDS(10)));
    const Entity *target =
        stage_put(stage, 1, mine.x + USUAL.weapons[WEAPON_MINES].trigger_radius + 33, mine.y);
    assert_non_null(stage_await(stage, EVENT_BLAST, 1));
    assert_in_range(target->health, 1, 15);
}

TEST(a_ricochet_hits_harder_after_a_bounce_and_stops_at_the_fifth_wall)
{
    Stage *stage = range_for(WEAPON_RICOCHET);
    stage_put(stage, 0, 800, 450);
    const Entity *target = stage_put(stage, 1, 700, 450);
    shoot(stage);
    assert_non_null(stage_await(stage, EVENT_HIT, 60));
    assert_int_equal(target->health, 60 - 12 - 4);

    stage = stage_from_picture("@@+\n###\n", 1);
    arm(stage, 0, WEAPON_RICOCHET);
    shoot(stage);
    assert_non_null(stage_await(stage, EVENT_SHOT_STOPPED, 60));
    assert_int_equal(stage->zone.bullets.slots[0].bounces, 4);
}

TEST(a_vortex_drags_foes_in_swallows_their_shots_and_bursts)
{
    Stage *stage = range_for(WEAPON_VORTEX);
    shoot(stage);
    stage_play(stage, 0, 40);
    const Vec2 heart = stage_scene(stage)->shots[0].position;
    const Entity *caught = stage_put(stage, 1, heart.x + 280, heart.y);
    stage->frame.inputs[1].buttons = BUTTON_FIRE;
    assert_null(stage_await(stage, EVENT_HIT, 20));
    stage->frame.inputs[1].buttons = 0;
    assert_non_null(stage_await(stage, EVENT_BLAST, 80));
    assert_true(vec2_distance(caught->body.position, heart) < 10);
    assert_int_equal(caught->health, 60 - USUAL.weapons[WEAPON_VORTEX].damage);
    assert_int_equal(player_body(&stage->zone, 0)->health, 60);
}

TEST(a_kill_names_its_weapon_and_costs_the_victim_its_own)
{
    Stage *stage = range_for(WEAPON_ROCKETS);
    stage_put(stage, 1, 600, 450)->health = 10;
    arm(stage, 1, WEAPON_MINES);
    shoot(stage);
    const Event *kill = stage_await(stage, EVENT_KILL, 60);
    assert_non_null(kill);
    assert_int_equal(kill->subject, WEAPON_ROCKETS);
    assert_int_equal(stage_scene(stage)->seats[1].weapon, WEAPON_PULSE);
}

TEST(one_who_dies_of_a_rail_sent_back_is_shown_where_it_happened)
{
    Stage *stage = range_for(WEAPON_RAIL);
    Entity *shooter = player_body(&stage->zone, 0);
    const Vec2 place = shooter->body.position;
    shooter->health = 1;
    stage_put(stage, 1, 800, 450);
    stage_play(stage, BUTTON_FIRE, 26);
    const float distance = stage->zone.players[0].tally.distance;
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    assert_non_null(stage_await(stage, EVENT_KILL, 10));
    assert_near(vec2_distance(stage_scene(stage)->seats[0].position, place), 0, 0);
    assert_near(stage->zone.players[0].tally.distance, distance, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pickup_weapon_runs_out_in_a_ship_and_on_foot),
        cmocka_unit_test(spread_lands_five_pellets_up_close_and_none_far_off),
        cmocka_unit_test(the_rail_charges_and_then_pierces_everyone_up_to_the_wall),
        cmocka_unit_test(a_dash_sends_the_rail_back),
        cmocka_unit_test(a_rocket_homes_and_its_quarry_is_warned),
        cmocka_unit_test(a_rocket_is_shot_down_by_a_bullet_or_a_beam),
        cmocka_unit_test(a_grenade_falls_bounces_and_goes_off_by_its_fuse),
        cmocka_unit_test(a_blast_weakens_outward_stops_at_walls_and_only_throws_its_owner),
        cmocka_unit_test(a_mine_waits_for_a_foe_and_ignores_its_owner),
        cmocka_unit_test(a_ricochet_hits_harder_after_a_bounce_and_stops_at_the_fifth_wall),
        cmocka_unit_test(a_vortex_drags_foes_in_swallows_their_shots_and_bursts),
        cmocka_unit_test(a_kill_names_its_weapon_and_costs_the_victim_its_own),
        cmocka_unit_test(one_who_dies_of_a_rail_sent_back_is_shown_where_it_happened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
