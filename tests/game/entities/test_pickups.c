#include "game/entities/ship.h"
#include "support/check.h"
#include "support/stage.h"

static const char SHOP[] = "@@+w o s                        \n"
                           "################################\n";

TEST(a_weapons_name_places_it_and_it_is_left_by_someone_fully_loaded)
{
    Draft draft = {0};
    Placement rail = placement_named("Rail");
    assert_string_equal(placement_name(&rail), "RAIL");
    rail.position = tile_box(3, 0).min;
    draft_from_picture(&draft, "@@    \n######\n");
    draft_put(&draft, rail);
    Stage *stage = stage_from_draft(&draft, 1, NULL);
    stage_stand(stage, 0, 3, 0);
    assert_int_equal(stage_scene(stage)->seats[0].weapon, WEAPON_RAIL);
    assert_non_null(stage_await(stage, EVENT_SPAWN, SECONDS(13)));
    stage_play(stage, 0, 2);
    assert_false(stage_find(stage, ENTITY_WEAPON)->absent);
    assert_int_equal(stage->zone.players[0].tally.pickups, 1);
}

TEST(a_variant_that_does_not_exist_is_refused)
{
    static Diagnostics diagnostics;
    Draft draft = {0};
    assert_int_equal(placement_named("PULSE").kind, ENTITY_NONE);
    assert_false(draft_place(&draft, (Placement){ENTITY_WEAPON, .variant = WEAPON_GUARD},
                             (Origin){0}, &diagnostics));
    assert_contains(diagnostics.error.text, "WEAPON has no variant");
}

TEST(a_random_weapon_always_changes_and_goes_through_them_all)
{
    Stage *stage = stage_from_picture(SHOP, 0);
    const Entity *pickup = stage_find(stage, ENTITY_WEAPON);
    unsigned seen = 0;
    for (int change = 0; change < 8 * PLAYER_WEAPON_COUNT; change++) {
        const int before = pickup->variant;
        stage_play(stage, 0, SECONDS(4) + 1);
        assert_int_not_equal(pickup->variant, before);
        seen |= 1u << pickup->variant;
    }
    assert_int_equal(seen, (1 << PLAYER_WEAPON_COUNT) - 2);
}

TEST(a_shield_takes_four_pips_or_runs_out)
{
    Stage *stage = stage_from_picture(SHOP, 1);
    Entity *pilot = stage_stand(stage, 0, 5, 0);
    stage_hurt(stage, pilot, 30, NO_SEAT);
    assert_int_equal(pilot->health, 40);
    assert_int_equal(stage_scene(stage)->seats[0].shield, 10);
    stage_hurt(stage, pilot, 30, NO_SEAT);
    assert_int_equal(pilot->health, 20);
    assert_int_equal(stage_count_events(stage, EVENT_SHIELD_BROKEN), 1);
    assert_non_null(stage_await(stage, EVENT_PICKUP, SECONDS(26)));
    stage_play(stage, 0, SHIELD_TICKS - 1);
    assert_int_equal(stage_scene(stage)->seats[0].shield, SHIELD_STRENGTH);
    stage_play(stage, 0, 1);
    assert_int_equal(stage_scene(stage)->seats[0].shield, 0);
}

TEST(speed_hastens_a_pilot_and_a_ship_for_a_while)
{
    Stage *stage = stage_from_picture(SHOP, 1);
    const Entity *pilot = stage_stand(stage, 0, 7, 0);
    stage_play(stage, BUTTON_RIGHT, 20);
    assert_near(pilot->body.velocity.x, USUAL.move.run_speed * USUAL.move.haste, 0.001f);
    stage_play(stage, 0, SPEED_TICKS - 20);
    stage_play(stage, BUTTON_RIGHT, 20);
    assert_near(pilot->body.velocity.x, USUAL.move.run_speed, 0.001f);

    stage = stage_in_air(1, NULL);
    Entity *ship = stage_put(stage, 0, 100, 100);
    ship->angle = 0;
    stage->zone.players[0].gear.speed_ticks = SPEED_TICKS;
    stage_play(stage, BUTTON_UP, 60);
    assert_near(ship->body.velocity.x, USUAL.ships[SHIP_DART].top_speed * USUAL.move.haste, 0.01f);
}

TEST(only_a_zone_that_names_no_pickups_is_given_weapons)
{
    const Level *level =
        &stage_from_picture("@@                      \n########################\n", 0)->level;
    assert_int_equal(level_count(level, ENTITY_WEAPON), 4);
    assert_int_equal(level_count(level, ENTITY_SHIELD) + level_count(level, ENTITY_SPEED), 2);
    assert_int_equal(level_count(&stage_in_air(0, NULL)->level, ENTITY_WEAPON), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weapons_name_places_it_and_it_is_left_by_someone_fully_loaded),
        cmocka_unit_test(a_variant_that_does_not_exist_is_refused),
        cmocka_unit_test(a_random_weapon_always_changes_and_goes_through_them_all),
        cmocka_unit_test(a_shield_takes_four_pips_or_runs_out),
        cmocka_unit_test(speed_hastens_a_pilot_and_a_ship_for_a_while),
        cmocka_unit_test(only_a_zone_that_names_no_pickups_is_given_weapons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
