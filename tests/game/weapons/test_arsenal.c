/* The rule of each weapon that acts on the world, the hook or other weapons. */
#include "base/trig.h"
#include "game/physics/sight.h"
#include "game/rock/lumps.h"
#include "game/step.h"
#include "game/weapons/ailments.h"
#include "support/check.h"
#include "support/driver.h"
#include "support/stage.h"

static const char HALL[] = "....................\n"
                           "....................\n"
                           "....................\n"
                           "....................\n"
                           "@+.................@\n"
                           "####################\n";

static void arm(Stage *stage, int seat, Weapon weapon)
{
    stage->zone.players[seat].gear = (Gear){weapon, .ammo = USUAL.weapons[weapon].ammo};
}

/* Seat 0 is at (200, 450) and points right. The others wait behind the wall at x = 1000. */
static Stage *range_for(Weapon weapon)
{
    Stage *stage = stage_in_air(3, NULL);
    stage_put(stage, 0, 200, 450)->angle = 0;
    stage_put(stage, 1, 1100, 300)->angle = PI;
    stage_put(stage, 2, 1100, 600);
    arm(stage, 0, weapon);
    return stage;
}

/* The hall with one thing more. Seat 0 stands in column 4 and faces right; seat 1 in column 18. */
static Stage *hall_with(Weapon weapon, Placement extra)
{
    Draft draft = {0};
    draft_from_picture(&draft, HALL);
    if (extra.kind != ENTITY_NONE) {
        draft_put(&draft, extra);
    }
    Stage *stage = stage_from_draft(&draft, 2, NULL);
    stage_stand(stage, 1, 18, 4);
    stage_stand(stage, 0, 4, 4);
    stage->zone.players[0].gait.faces_left = false;
    arm(stage, 0, weapon);
    return stage;
}

static void shoot_as(Stage *stage, int seat)
{
    stage->frame.inputs[seat].buttons = BUTTON_FIRE;
    assert_non_null(stage_await(stage, EVENT_SHOT, SECONDS(2)));
    stage->frame.inputs[seat].buttons = 0;
}

static void shoot(Stage *stage)
{
    shoot_as(stage, 0);
}

static int shots_of(const Stage *stage, Weapon weapon)
{
    const Scene *scene = stage_scene(stage);
    int count = 0;
    for (int i = 0; i < scene->shot_count; i++) {
        count += scene->shots[i].weapon == weapon;
    }
    return count;
}

TEST(foam_sets_into_rock_that_stops_shots_and_ships_until_it_is_shot_away)
{
    Stage *stage = range_for(WEAPON_FOAM);
    shoot(stage);
    const Vec2 lump = stage_await(stage, EVENT_TOOK_EFFECT, SECONDS(1))->position;
    const Solids solids = stage_solids(stage);
    assert_false(sight_is_clear(&solids, vec2(200, 450), vec2(900, 450)));
    const Entity *ship = stage_put(stage, 0, lump.x - 100, 450);
    stage_play(stage, BUTTON_THRUST, 40);
    assert_true(ship->body.position.x < lump.x - LUMP_SIZE);

    const Entity *sheltered = stage_put(stage, 1, 900, 450);
    arm(stage, 0, WEAPON_PULSE);
    stage->frame.inputs[0].buttons = BUTTON_FIRE;
    assert_non_null(stage_await(stage, EVENT_SHATTERED, SECONDS(1)));
    assert_int_equal(sheltered->health, 60);
    assert_non_null(stage_await(stage, EVENT_HIT, SECONDS(1)));
}

TEST(foam_throws_a_foe_clear_before_it_sets_and_crumbles_in_time)
{
    Stage *stage = range_for(WEAPON_FOAM);
    const Entity *foe = stage_put(stage, 1, 500, 450);
    shoot(stage);
    assert_non_null(stage_await(stage, EVENT_TOOK_EFFECT, SECONDS(1)));
    assert_int_equal(foe->health, 60 - USUAL.weapons[WEAPON_FOAM].damage);
    assert_false(entity_overlaps(foe, lump_box(stage->zone.lumps.slots[0].centre)));
    stage_play(stage, 0, LUMP_TICKS);
    assert_int_equal(shots_of(stage, WEAPON_FOAM), 0);
}

TEST(a_drill_goes_through_hard_rock_and_grinds_whoever_is_behind_it)
{
    Stage *stage = range_for(WEAPON_DRILL);
    stage_put(stage, 0, 800, 450);
    stage_put(stage, 1, 1150, 450);
    shoot(stage);
    for (int bite = 0; bite < 2; bite++) {
        assert_non_null(stage_await(stage, EVENT_HIT, 30));
    }
    assert_int_equal(stage->zone.players[0].tally.hits, 1);
}

TEST(a_drill_leaves_a_tunnel_that_a_ship_fits_through)
{
    Draft draft = {.material = MATERIAL_SOFT};
    draft_put_triangle(&draft, vec2(500, 100), vec2(800, 100), vec2(800, 800));
    draft_put_triangle(&draft, vec2(500, 100), vec2(800, 800), vec2(500, 800));
    Stage *stage = stage_from_draft(&draft, 1, NULL);
    /* Half way between two rounds of regrowth. */
    stage->zone.rules.tuning.regrowth_ticks = SECONDS(3600);
    stage->zone.tick = SECONDS(1800);
    const Circle hull = body_circle(&stage_put(stage, 0, 300, 450)->body);
    player_body(&stage->zone, 0)->angle = 0;
    arm(stage, 0, WEAPON_DRILL);
    shoot(stage);
    stage_play(stage, 0, 80);
    const Solids solids = stage_solids(stage);
    assert_false(solids_sweep_circle(&solids, hull, vec2(600, 0)).blocked);
}

TEST(an_emp_drops_a_ship_through_a_wall_and_kills_its_shield_and_mines)
{
    Stage *stage = range_for(WEAPON_EMP);
    stage_put(stage, 0, 700, 450);
    Entity *foe = stage_put(stage, 1, 1100, 400);
    foe->angle = -PI / 2;
    arm(stage, 1, WEAPON_MINES);
    stage->zone.players[1].gear.shield = SHIELD_STRENGTH;
    stage->zone.players[1].gear.shield_ticks = SHIELD_TICKS;
    shoot(stage);
    stage_play(stage, 0, 8);
    shoot_as(stage, 1);
    assert_non_null(stage_await(stage, EVENT_TOOK_EFFECT, 30));
    stage->frame.inputs[1].buttons = BUTTON_THRUST | BUTTON_DASH;
    stage_play(stage, 0, 30);
    assert_true(foe->body.position.y > 550);
    assert_int_equal(foe->health, 60);
    assert_int_equal(stage->zone.players[1].gear.shield, 0);
    assert_int_equal(shots_of(stage, WEAPON_MINES), 0);
    stage_play(stage, 0, USUAL.weapons[WEAPON_EMP].effect_ticks);
    assert_int_equal(ailments_allow(foe), BUTTON_ALL);
}

TEST(a_stalled_ship_is_quickly_stolen_and_starts_again_for_the_thief)
{
    Stage *stage = hall_with(WEAPON_EMP, (Placement){ENTITY_PAD, .position = {900, 192}});
    const Entity *ship = stage_fly(stage, 1, SHIP_DART, vec2(520, 260));
    shoot(stage);
    assert_non_null(stage_await(stage, EVENT_TOOK_EFFECT, 30));
    stage->frame.inputs[0] = (Input){.buttons = BUTTON_HOOK | BUTTON_AIM};
    assert_non_null(stage_await(stage, EVENT_HIJACK_BEGUN, 20));
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    assert_non_null(stage_await(stage, EVENT_HIJACKED, USUAL.hook.hijack_ticks / 2));
    assert_int_equal(ailments_allow(ship), BUTTON_ALL);
}

TEST(while_a_tool_recharges_the_trigger_fires_the_pulse_gun)
{
    Stage *stage = range_for(WEAPON_EMP);
    const WeaponTuning emp = USUAL.weapons[WEAPON_EMP];
    stage_play(stage, BUTTON_FIRE, emp.recharge_ticks);
    assert_int_equal(stage->zone.players[0].gear.ammo, emp.ammo - 1);
    assert_true(shots_of(stage, WEAPON_PULSE) > 0);
    stage_play(stage, BUTTON_FIRE, USUAL.weapons[WEAPON_PULSE].reload_ticks + 1);
    assert_int_equal(stage->zone.players[0].gear.ammo, emp.ammo - 2);
}

TEST(a_blade_cuts_once_and_only_in_front)
{
    Stage *stage = range_for(WEAPON_BLADE);
    const Entity *ahead = stage_put(stage, 1, 330, 450);
    const Entity *behind = stage_put(stage, 2, 110, 450);
    shoot(stage);
    stage_play(stage, 0, 20);
    assert_int_equal(ahead->health, 60 - USUAL.weapons[WEAPON_BLADE].damage);
    assert_int_equal(behind->health, 60);
}

TEST(a_blade_sends_a_shot_back)
{
    Stage *stage = range_for(WEAPON_BLADE);
    const Entity *foe = stage_put(stage, 1, 700, 450);
    shoot_as(stage, 1);
    stage_play(stage, 0, 10);
    shoot(stage);
    stage_play(stage, BUTTON_DOWN, 40);
    assert_int_equal(player_body(&stage->zone, 0)->health, 60);
    assert_int_equal(foe->health, 60 - USUAL.weapons[WEAPON_PULSE].damage);
}

TEST(a_blade_cuts_a_hijackers_line)
{
    Stage *stage = hall_with(WEAPON_PULSE, (Placement){ENTITY_PAD, .position = {900, 192}});
    stage_fly(stage, 1, SHIP_DART, vec2(620, 280))->angle = 0;
    arm(stage, 1, WEAPON_BLADE);
    stage->frame.inputs[0] = (Input){.buttons = BUTTON_HOOK | BUTTON_AIM};
    assert_non_null(stage_await(stage, EVENT_HIJACK_BEGUN, 20));
    shoot_as(stage, 1);
    assert_non_null(stage_await(stage, EVENT_TOOK_EFFECT, 2));
    assert_null(stage_await(stage, EVENT_HIJACKED, SECONDS(2)));
}

TEST(a_guided_missile_goes_round_a_corner_as_its_owner_turns)
{
    Stage *stage = range_for(WEAPON_GUIDED);
    Entity *owner = stage_put(stage, 0, 700, 100);
    const Entity *foe = stage_put(stage, 1, 1200, 450);
    stage_put(stage, 2, 200, 700);
    shoot(stage);
    stage_play(stage, 0, 32);
    owner->angle = PI / 2;
    const Event *blast = stage_await(stage, EVENT_BLAST, SECONDS(1));
    assert_non_null(blast);
    assert_true(blast->position.y > 380);
    assert_true(foe != player_body(&stage->zone, 1));
}

TEST(a_sentry_kills_for_its_owner_and_takes_three_shots)
{
    Stage *stage = range_for(WEAPON_SENTRY);
    shoot(stage);
    assert_null(stage_await(stage, EVENT_SHOT, SECONDS(1)));
    const Vec2 post = stage_scene(stage)->shots[0].position;
    stage_put(stage, 1, post.x + 200, post.y);
    const Event *kill = stage_await(stage, EVENT_KILL, SECONDS(6));
    assert_non_null(kill);
    assert_int_equal(kill->other, 0);
    assert_int_equal(kill->subject, WEAPON_SENTRY);
    stage_put(stage, 0, 200, 800);
    stage_put(stage, 2, post.x + 200, post.y)->angle = PI;
    for (int shot = 0; shot < 3; shot++) {
        assert_int_equal(shots_of(stage, WEAPON_SENTRY), 1);
        stage->frame.inputs[2].buttons = BUTTON_FIRE;
        stage_play(stage, 0, USUAL.weapons[WEAPON_PULSE].reload_ticks);
    }
    assert_int_equal(shots_of(stage, WEAPON_SENTRY), 0);
}

TEST(a_cloak_hides_from_a_guard_until_its_one_shot)
{
    Stage *stage = hall_with(
        WEAPON_CLOAK, (Placement){ENTITY_TURRET, .position = {960, 256}, .faces_left = true});
    stage_stand(stage, 0, 1, 4);
    shoot(stage);
    const Entity *turret = stage_find(stage, ENTITY_TURRET);
    stage_stand(stage, 0, 11, 4);
    assert_null(stage_await(stage, EVENT_ALERT, SECONDS(5)));
    shoot(stage);
    assert_non_null(stage_await(stage, EVENT_ALERT, SECONDS(3)));
    assert_int_equal(turret->health,
                     ENTITY_KINDS[ENTITY_TURRET].health - USUAL.weapons[WEAPON_CLOAK].damage);
}

TEST(a_cloak_hides_from_a_bot_until_it_runs_out)
{
    Stage *stage = hall_with(WEAPON_PULSE, (Placement){0});
    arm(stage, 1, WEAPON_CLOAK);
    stage_stand(stage, 1, 9, 4);
    shoot_as(stage, 1);
    driver_seat(stage, 1, SKILL_HARD);
    assert_null(driver_await(stage, EVENT_SHOT, USUAL.weapons[WEAPON_CLOAK].cloak_ticks - 1));
    assert_non_null(driver_await(stage, EVENT_HIT, SECONDS(5)));
}

TEST(a_swap_puts_a_foe_in_the_way_of_its_own_shot)
{
    Stage *stage = range_for(WEAPON_SWAP);
    const Entity *owner = player_body(&stage->zone, 0);
    const Entity *foe = stage_put(stage, 1, 800, 450);
    shoot(stage);
    stage_play(stage, 0, 5);
    shoot_as(stage, 1);
    assert_non_null(stage_await(stage, EVENT_TELEPORT, 30));
    assert_near(owner->body.position.x, 800, 5);
    assert_near(foe->body.position.x, 200, 1);
    assert_true(angle_points_left(owner->angle));
    const Event *hit = stage_await(stage, EVENT_HIT, 30);
    assert_non_null(hit);
    assert_int_equal(hit->seat, 1);
    assert_int_equal(hit->other, 0);
}

TEST(fire_burns_on_and_passes_to_whoever_is_touched_and_a_dash_puts_it_out)
{
    Stage *stage = range_for(WEAPON_FLAME);
    const Entity *lit = stage_put(stage, 1, 400, 450);
    shoot(stage);
    stage_play(stage, 0, SECONDS(1));
    assert_true(lit->health < 60 - USUAL.weapons[WEAPON_FLAME].damage);
    const Entity *near = stage_put(stage, 2, lit->body.position.x + 72, lit->body.position.y);
    stage_play(stage, 0, 6);
    assert_true(near->ailments.burning_ticks > 0);
    stage->frame.inputs[1].buttons = BUTTON_DASH;
    stage_play(stage, 0, USUAL.ships[SHIP_DART].dash_ticks - 1);
    assert_int_equal(lit->ailments.burning_ticks, 0);
    stage_play(stage, 0, SECONDS(3));
    assert_int_equal(near->ailments.burning_ticks, 0);
}

TEST(fire_creeps_along_the_floor_to_a_barrel_and_dies_out)
{
    Stage *stage = hall_with(WEAPON_FLAME, (Placement){ENTITY_BARREL, .position = {448, 256}});
    stage->frame.inputs[0] = (Input){BUTTON_FIRE | BUTTON_AIM, .aim = heading_from_angle(0.6f)};
    stage_play(stage, BUTTON_FIRE | BUTTON_AIM, 1);
    stage_play(stage, 0, 10);
    assert_int_equal(shots_of(stage, WEAPON_FLAME), 1);
    stage_play(stage, 0, SECONDS(1));
    assert_int_equal(shots_of(stage, WEAPON_FLAME), 7);
    assert_non_null(stage_await(stage, EVENT_BLAST, SECONDS(2)));
    stage_play(stage, 0, SECONDS(5));
    assert_int_equal(shots_of(stage, WEAPON_FLAME), 0);
}

TEST(frost_holds_a_foe_until_the_next_shot_shatters_the_ice)
{
    Stage *stage = range_for(WEAPON_FROST);
    const Entity *foe = stage_put(stage, 1, 400, 450);
    const int damage = USUAL.weapons[WEAPON_FROST].damage;
    shoot(stage);
    assert_non_null(stage_await(stage, EVENT_TOOK_EFFECT, 20));
    stage->frame.inputs[1].buttons = BUTTON_FIRE | BUTTON_LEFT;
    assert_null(stage_await(stage, EVENT_SHOT, 20));
    assert_near(foe->angle, PI, 0);
    shoot(stage);
    assert_non_null(stage_await(stage, EVENT_SHATTERED, 30));
    assert_int_equal(foe->health, 60 - 2 * damage - SHATTER_DAMAGE);
    assert_int_equal(ailments_allow(foe), BUTTON_ALL);
}

static Placement pool_at(float x, float width)
{
    return (Placement){ENTITY_WATER, .position = {x, 200}, .width = width, .height = 120};
}

TEST(frost_leaves_a_floe_where_it_enters_water)
{
    Stage *stage = hall_with(WEAPON_FROST, pool_at(600, 300));
    shoot(stage);
    assert_non_null(stage_await(stage, EVENT_TOOK_EFFECT, 30));
    assert_near(stage->zone.lumps.slots[0].centre.x, 610, 11);
}

TEST(lightning_leaps_from_foe_to_foe_and_hits_harder)
{
    Stage *stage = range_for(WEAPON_LIGHTNING);
    const WeaponTuning bolt = USUAL.weapons[WEAPON_LIGHTNING];
    const Entity *first = stage_put(stage, 1, 520, 520);
    const Entity *second = stage_put(stage, 2, 700, 640);
    shoot(stage);
    assert_int_equal(first->health, 60 - bolt.damage);
    assert_int_equal(second->health, 60 - bolt.damage - bolt.bounce_damage);
    stage_put(stage, 2, 900, 640);
    shoot(stage);
    assert_int_equal(stage_count_events(stage, EVENT_HIT), 1);
}

TEST(lightning_crosses_water_to_a_swimmer_out_of_its_reach)
{
    Stage *stage = hall_with(WEAPON_LIGHTNING, pool_at(600, 660));
    shoot(stage);
    assert_int_equal(player_body(&stage->zone, 1)->health,
                     40 - USUAL.weapons[WEAPON_LIGHTNING].damage);
}

TEST(a_limpet_rides_its_host_who_can_pass_it_back_for_the_kill)
{
    for (int passed = 0; passed < 2; passed++) {
        Stage *stage = range_for(WEAPON_LIMPET);
        stage_put(stage, 1, 500, 450);
        shoot(stage);
        assert_non_null(stage_await(stage, EVENT_TOOK_EFFECT, 30));
        stage_put(stage, 0, 200, 450);
        stage_put(stage, 1, passed ? 270 : 700, 450);
        stage_play(stage, 0, 30);
        stage_put(stage, 1, 700, 200);
        const Event *kill = stage_await(stage, EVENT_KILL, SECONDS(3));
        assert_non_null(kill);
        assert_int_equal(kill->seat, passed ? 0 : 1);
        assert_int_equal(kill->other, passed ? 1 : 0);
    }
}

TEST(a_guess_leaves_no_rock_and_no_ailment_and_swaps_nobody)
{
    static const Weapon DECISIVE[] = {WEAPON_FOAM, WEAPON_EMP, WEAPON_SWAP, WEAPON_FLAME,
                                      WEAPON_FROST};
    for (int i = 0; i < COUNT_OF(DECISIVE); i++) {
        Stage *stage = range_for(DECISIVE[i]);
        const Entity *foe = stage_put(stage, 1, 450, 450);
        stage->frame.tentative = true;
        shoot(stage);
        stage_play(stage, 0, 40);
        assert_int_equal(stage->zone.lumps.count, 0);
        assert_memory_equal(&foe->ailments, &(Ailments){0}, sizeof(Ailments));
        assert_true(foe->body.position.x >= 450);
    }
}
TEST(foam_sets_where_there_is_nothing_to_be_seen)
{
    const Vec2 place = {10 * TILE_SIZE, 2 * TILE_SIZE};
    const Placement unseen[] = {
        {ENTITY_TRIGGER, place, .width = 4 * TILE_SIZE, .height = 2 * TILE_SIZE},
        {ENTITY_TIMER, .position = place},
        {ENTITY_DRONE, .position = place},
    };
    for (int i = 0; i < COUNT_OF(unseen); i++) {
        Stage *stage = hall_with(WEAPON_FOAM, unseen[i]);
        Entity *entity = stage_find(stage, unseen[i].kind);
        const Bullet foam = {.weapon = WEAPON_FOAM, .position = entity->body.position};
        const Step step = step_for(&stage->zone, &stage->level);
        if (entity->health > 0) {
            assert_false(lump_set(&step, &foam));
            stage_hurt(stage, entity, entity->health, 0);
        }
        assert_true(lump_set(&step, &foam));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(foam_sets_into_rock_that_stops_shots_and_ships_until_it_is_shot_away),
        cmocka_unit_test(foam_throws_a_foe_clear_before_it_sets_and_crumbles_in_time),
        cmocka_unit_test(a_drill_goes_through_hard_rock_and_grinds_whoever_is_behind_it),
        cmocka_unit_test(a_drill_leaves_a_tunnel_that_a_ship_fits_through),
        cmocka_unit_test(an_emp_drops_a_ship_through_a_wall_and_kills_its_shield_and_mines),
        cmocka_unit_test(a_stalled_ship_is_quickly_stolen_and_starts_again_for_the_thief),
        cmocka_unit_test(while_a_tool_recharges_the_trigger_fires_the_pulse_gun),
        cmocka_unit_test(a_blade_cuts_once_and_only_in_front),
        cmocka_unit_test(a_blade_sends_a_shot_back),
        cmocka_unit_test(a_blade_cuts_a_hijackers_line),
        cmocka_unit_test(a_guided_missile_goes_round_a_corner_as_its_owner_turns),
        cmocka_unit_test(a_sentry_kills_for_its_owner_and_takes_three_shots),
        cmocka_unit_test(a_cloak_hides_from_a_guard_until_its_one_shot),
        cmocka_unit_test(a_cloak_hides_from_a_bot_until_it_runs_out),
        cmocka_unit_test(a_swap_puts_a_foe_in_the_way_of_its_own_shot),
        cmocka_unit_test(fire_burns_on_and_passes_to_whoever_is_touched_and_a_dash_puts_it_out),
        cmocka_unit_test(fire_creeps_along_the_floor_to_a_barrel_and_dies_out),
        cmocka_unit_test(frost_holds_a_foe_until_the_next_shot_shatters_the_ice),
        cmocka_unit_test(frost_leaves_a_floe_where_it_enters_water),
        cmocka_unit_test(lightning_leaps_from_foe_to_foe_and_hits_harder),
        cmocka_unit_test(lightning_crosses_water_to_a_swimmer_out_of_its_reach),
        cmocka_unit_test(a_limpet_rides_its_host_who_can_pass_it_back_for_the_kill),
        cmocka_unit_test(a_guess_leaves_no_rock_and_no_ailment_and_swaps_nobody),
        cmocka_unit_test(foam_sets_where_there_is_nothing_to_be_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
