#include "game/entities/core.h"
#include "game/entities/ship.h"
#include "support/check.h"
#include "support/stage.h"

static const char VAULT[] = "                        \n"
                            "            H     H     \n"
                            "                        \n"
                            "                        \n"
                            "                        \n"
                            "@@+ C   P               \n"
                            "########################\n";

static Stage *stage_heist(int players, bool teams)
{
    return stage_in_mode(VAULT, players, (Rules){MODE_HEIST, teams, .score = 2});
}

static void take_core(Stage *stage)
{
    stage_stand(stage, 0, 4, 5);
}

static Entity *board(Stage *stage)
{
    stage_stand(stage, 0, 8, 5);
    stage_play(stage, BUTTON_DOWN, 1);
    assert_int_equal(player_body(&stage->zone, 0)->kind, ENTITY_SHIP);
    return player_body(&stage->zone, 0);
}

static void visit(Stage *stage, float x, float y)
{
    stage_put(stage, 0, x, y);
    stage_play(stage, 0, 1);
}

static const Marker *marker_for(const Stage *stage, int seat)
{
    const Guide *guide = &stage_scene(stage)->guide;
    const Marker *found = NULL;
    for (int i = 0; i < guide->marker_count; i++) {
        if (guide->markers[i].seats >> seat & 1) {
            assert_null(found);
            found = &guide->markers[i];
        }
    }
    assert_non_null(found);
    return found;
}

TEST(a_ship_cannot_take_the_core_nor_a_pilot_deliver_it)
{
    Stage *stage = stage_heist(2, false);
    board(stage);
    visit(stage, 288, 340);
    assert_null(core_carried_by(&stage->zone, 0));
    stage_play(stage, BUTTON_JUMP, USUAL.eject_ticks + 2);
    assert_true(stage_scene(stage)->seats[0].has_core);
    visit(stage, 832, 64);
    assert_int_equal(stage->zone.players[0].tally.score, 0);
}

TEST(the_arrows_lead_from_core_to_ship_to_the_carriers_own_base)
{
    Stage *stage = stage_heist(3, true);
    assert_int_equal(marker_for(stage, 0)->kind, MARKER_CORE);
    take_core(stage);
    assert_int_equal(marker_for(stage, 0)->kind, MARKER_SHIP);
    assert_int_equal(marker_for(stage, 1)->kind, MARKER_CARRIER);
    assert_int_equal(stage_scene(stage)->guide.objectives[1], OBJECTIVE_STOP_CARRIER);
    assert_int_equal(stage_scene(stage)->guide.objectives[2], OBJECTIVE_ESCORT_CARRIER);
    board(stage);
    assert_int_equal(stage_scene(stage)->guide.objectives[0], OBJECTIVE_FLY_HOME);
    const Vec2 home = marker_for(stage, 0)->position;
    visit(stage, 1216, 64);
    assert_int_equal(stage->zone.players[0].tally.score, 0);
    stage->frame.tentative = true;
    for (int tick = 0; tick < USUAL.unload_ticks; tick++) {
        visit(stage, home.x, home.y);
    }
    assert_int_equal(stage->zone.players[0].tally.score, 0);
    stage->frame.tentative = false;
    assert_non_null(stage_await(stage, EVENT_CORE_CAPTURED, 1));
    assert_int_equal(stage_scene(stage)->team_scores[0], 1);
    assert_true(stage_find(stage, ENTITY_CORE)->absent);
    assert_non_null(stage_await(stage, EVENT_SPAWN, ENTITY_KINDS[ENTITY_CORE].return_ticks + 1));
    assert_near(stage_find(stage, ENTITY_CORE)->body.position.x, 288, 0);
}

TEST(the_core_slows_a_ship_falls_from_its_wreck_and_goes_home)
{
    Stage *stage = stage_heist(2, false);
    const Entity *core = stage_find(stage, ENTITY_CORE);
    take_core(stage);
    Entity *ship = board(stage);
    stage_put(stage, 0, 500, 200)->angle = 0;
    stage_play(stage, BUTTON_UP, 70);
    assert_int_equal(core->seat, 0);
    assert_true(vec2_length(ship->body.velocity) <=
                ship_tuning(&stage->zone.rules.tuning, ship)->top_speed * USUAL.core_burden +
                    0.01f);
    stage_put(stage, 0, 500, 100);
    stage_destroy(stage, 0, 1);
    assert_non_null(stage_await(stage, EVENT_CORE_DROPPED, 1));
    assert_int_equal(stage->zone.players[1].tally.score, 0);
    assert_null(stage_await(stage, EVENT_CORE_RETURNED, CORE_RETURN_TICKS - 1));
    assert_near(body_feet(&core->body).y, 384, 0.1f);
    assert_non_null(stage_await(stage, EVENT_CORE_RETURNED, 1));
    assert_near(core->body.position.x, 288, 0);
}

TEST(a_carrier_who_leaves_drops_the_core_for_another_to_take)
{
    Stage *stage = stage_heist(2, false);
    take_core(stage);
    stage_stand(stage, 0, 14, 5);
    stage_play(stage, 0, 20);
    stage->frame.seated = 2;
    assert_non_null(stage_await(stage, EVENT_CORE_DROPPED, 1));
    stage_stand(stage, 1, 14, 5);
    assert_true(stage_scene(stage)->seats[1].has_core);
}

TEST(eight_seats_share_two_bases_evenly_and_the_seed_deals_them)
{
    for (uint64_t seed = 0; seed < 2; seed++) {
        Stage *stage = stage_in_mode(VAULT, MAX_SEATS, (Rules){MODE_HEIST, .seed = seed});
        const Entity *bases = stage_find(stage, ENTITY_BASE);
        assert_int_equal(bases[seed].base.seats, 0x55);
        assert_int_equal(bases[1 - seed].base.seats, 0xaa);
    }
}

TEST(taking_a_rivals_ship_is_theft_and_taking_a_new_one_is_not)
{
    Stage *stage = stage_heist(2, false);
    board(stage);
    stage_play(stage, BUTTON_JUMP, USUAL.eject_ticks);
    stage_stand(stage, 1, 8, 5);
    stage->frame.inputs[1].buttons = BUTTON_DOWN;
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.players[0].tally.ships_stolen, 0);
    assert_int_equal(stage->zone.players[1].tally.ships_stolen, 1);
}

TEST(each_starts_by_its_own_base_which_shows_only_seats_that_play)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Stage *stage = stage_in_mode("                        \n H                   H  \n@  @  + "
                                     "C  P        @  @\n########################\n",
                                     2, (Rules){MODE_HEIST, .seed = seed});
        const Scene *scene = stage_scene(stage);
        unsigned shown = 0;
        for (const Thing *base = scene->things; base < scene->things + scene->thing_count; base++) {
            if (base->kind == ENTITY_BASE) {
                assert_in_range(base->variant, 1, 2);
                assert_near(scene->seats[base->variant - 1].position.x, base->position.x,
                            2 * TILE_SIZE);
                shown |= base->variant;
            }
        }
        assert_int_equal(shown, 3);
    }
}

TEST(unloading_takes_a_second)
{
    Stage *stage = stage_heist(2, false);
    take_core(stage);
    board(stage);
    const Vec2 home = marker_for(stage, 0)->position;
    stage_find(stage, ENTITY_CORE)->body.position = home;
    for (int tick = 1; tick <= SECONDS(1); tick++) {
        stage_put(stage, 0, home.x, home.y);
        stage_play(stage, 0, 1);
        assert_int_equal(stage->zone.players[0].tally.score, tick == SECONDS(1));
    }
}

TEST(a_core_that_is_lost_deep_in_rock_goes_home_at_once)
{
    Stage *stage = stage_in_mode("         #######   H H  \n"
                                 "         #######        \n"
                                 "         #######        \n"
                                 "         #######        \n"
                                 "         #######        \n"
                                 "@@+ C P  #######        \n"
                                 "########################\n",
                                 2, (Rules){MODE_HEIST, .score = 2});
    take_core(stage);
    const Entity *core = core_carried_by(&stage->zone, 0);
    /* As through a teleporter: the core follows in a straight line. */
    stage_put(stage, 0, 1200, 354);
    stage_play(stage, 0, 10);
    assert_near(core->body.position.x, 768, 16);
    stage_destroy(stage, 0, 1);
    assert_non_null(stage_await(stage, EVENT_CORE_RETURNED, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_cannot_take_the_core_nor_a_pilot_deliver_it),
        cmocka_unit_test(the_arrows_lead_from_core_to_ship_to_the_carriers_own_base),
        cmocka_unit_test(the_core_slows_a_ship_falls_from_its_wreck_and_goes_home),
        cmocka_unit_test(a_carrier_who_leaves_drops_the_core_for_another_to_take),
        cmocka_unit_test(eight_seats_share_two_bases_evenly_and_the_seed_deals_them),
        cmocka_unit_test(taking_a_rivals_ship_is_theft_and_taking_a_new_one_is_not),
        cmocka_unit_test(each_starts_by_its_own_base_which_shows_only_seats_that_play),
        cmocka_unit_test(unloading_takes_a_second),
        cmocka_unit_test(a_core_that_is_lost_deep_in_rock_goes_home_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
