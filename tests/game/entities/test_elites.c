#include "base/trig.h"
#include "game/entities/guards/guard_ai.h"
#include "game/entities/guards/guards.h"
#include "game/step.h"
#include "support/check.h"
#include "support/mission.h"
#include "support/stage.h"

/* The spawns, a pad and a pickup are shut away, so that nothing is added to the hall. */
static const char HALL[] = "                        \n"
                           "@@+ P  w                \n"
                           "########################\n"
                           "                        \n"
                           "                        \n"
                           "                        \n"
                           "                        \n"
                           "                        \n"
                           "                        \n"
                           "                        \n"
                           "                        \n"
                           "                        \n"
                           "                    #   \n"
                           "########################\n";

enum {
    FLOOR_ROW = 12
};

static Stage *stage;
static Entity *pilot;

static Entity *spawn(EntityKind kind, int variant, int column, int row, bool hunts)
{
    const Step step = step_for(&stage->zone, &stage->level);
    return guard_spawn(&step, kind, variant, rect_centre(tile_box(column, row)), hunts);
}

static void stand_at(int column)
{
    stage = stage_from_picture(HALL, 1);
    pilot = stage_stand(stage, 0, column, FLOOR_ROW);
}

static void aim_at(const Entity *mark, unsigned buttons)
{
    const float angle = vec2_angle(vec2_sub(mark->body.position, pilot->body.position));
    stage->frame.inputs[0] =
        (Input){(uint16_t)(buttons | BUTTON_AIM), .aim = heading_from_angle(angle)};
}

static const Event *hook_and_await(const Entity *mark, EventKind kind)
{
    aim_at(mark, BUTTON_HOOK);
    return stage_await(stage, kind, SECONDS(2));
}

TEST(any_guard_can_be_spawned_up_to_the_limit_and_nothing_else)
{
    stand_at(2);
    assert_null(spawn(ENTITY_BOSS, 0, 12, 6, false));
    assert_null(spawn(ENTITY_SHIP, 0, 12, 6, false));
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        assert_true(!kind_is(kind, KIND_WATCHFUL) || spawn(kind, 99, 12, 6, true));
    }
    while (guards_spawned(&stage->zone) < MAX_SPAWNED_GUARDS) {
        assert_non_null(spawn(ENTITY_DRONE, 0, 14, 6, false));
    }
    assert_null(spawn(ENTITY_DRONE, 0, 14, 6, false));
    assert_ptr_equal(player_body(&stage->zone, 0), pilot);
}

TEST(every_hunter_finds_and_hurts_a_pilot_who_stands_still)
{
    const EntityKind hunters[] = {ENTITY_SOLDIER, ENTITY_DRONE, ENTITY_FIGHTER, ENTITY_WARDEN,
                                  ENTITY_WASP};
    for (int i = 0; i < COUNT_OF(hunters); i++) {
        stand_at(1);
        spawn(hunters[i], 0, 23, FLOOR_ROW, true);
        const Event *hit = stage_await(stage, EVENT_HIT, SECONDS(20));
        assert_non_null(hit);
        assert_int_equal(hit->seat, 0);
    }
}

TEST(a_hijacked_fighter_ends_and_its_ship_is_the_pilots)
{
    stand_at(8);
    const Entity *fighter = spawn(ENTITY_FIGHTER, SHIP_BULL, 10, 10, false);
    stage->zone.players[0].protected_ticks = SECONDS(5);
    assert_non_null(hook_and_await(fighter, EVENT_HIJACKED));
    const Entity *ship = player_body(&stage->zone, 0);
    assert_int_equal(ship->kind, ENTITY_SHIP);
    assert_int_equal(ship->ship.ship_class, SHIP_BULL);
    assert_int_equal(ship->health, USUAL.ships[SHIP_BULL].health);
    assert_int_equal(guards_spawned(&stage->zone), 0);
    assert_int_equal(stage->zone.players[0].tally.hijacks, 1);
}

TEST(a_fighter_that_has_seen_you_spends_its_dash_to_throw_you_off)
{
    stand_at(8);
    const Entity *fighter = spawn(ENTITY_FIGHTER, SHIP_DART, 10, 10, false);
    assert_non_null(hook_and_await(fighter, EVENT_SHAKEN_OFF));
    assert_true(fighter->fighter.dash_wait_ticks >
                USUAL.hook.shaken_ticks + USUAL.hook.hijack_ticks);
}

TEST(a_convoy_keeps_to_its_path_in_peace_and_a_hijack_ends_its_group)
{
    stage = stage_mission(HALL,
                          "FIGHTER 4t 9t path=\"4t 9t 18t 9t\" speed=3 target=gate\n"
                          "DOOR 23t 3t name=gate\nEXIT 0t 3t\n",
                          1);
    const Entity *fighter = stage_placed(stage, ENTITY_FIGHTER, 0);
    pilot = stage_stand(stage, 0, 16, FLOOR_ROW);
    const Vec2 before = fighter->body.position;
    assert_null(stage_await(stage, EVENT_ALERT, SECONDS(1)));
    assert_near(fighter->body.position.x - before.x, 3 * TILE_SIZE, 4);
    assert_near(fighter->body.position.y, before.y, 1);
    assert_true(stage_placed(stage, ENTITY_DOOR, 0)->link.off);
    pilot = stage_put(stage, 0, fighter->body.position.x, 12.5f * TILE_SIZE);
    assert_non_null(hook_and_await(fighter, EVENT_HIJACKED));
    stage_play(stage, 0, 3);
    assert_false(stage_placed(stage, ENTITY_DOOR, 0)->link.off);
}

TEST(a_wardens_shield_stops_shots_from_the_front_until_it_is_hooked)
{
    stand_at(8);
    Entity *warden = spawn(ENTITY_WARDEN, 0, 12, FLOOR_ROW, false);
    aim_at(warden, BUTTON_FIRE);
    assert_non_null(stage_await(stage, EVENT_SHIELDED, 20));
    assert_int_equal(warden->health, ENTITY_KINDS[ENTITY_WARDEN].health);
    assert_non_null(hook_and_await(warden, EVENT_YANK));
    stage_play(stage, 0, 20);
    aim_at(warden, BUTTON_FIRE);
    assert_non_null(stage_await(stage, EVENT_DESTROYED, SECONDS(1.5)));
    assert_int_equal(stage->zone.players[0].tally.guards, 1);
}

TEST(a_warden_is_hurt_from_behind_and_is_open_after_its_charge)
{
    stand_at(8);
    Entity *warden = spawn(ENTITY_WARDEN, 0, 12, FLOOR_ROW, false);
    warden->angle = 0;
    aim_at(warden, BUTTON_FIRE);
    assert_int_equal(stage_await(stage, EVENT_HIT, 20)->subject, ENTITY_WARDEN);
    stage_play(stage, 0, 15);
    assert_int_equal(stage_await(stage, EVENT_HIT, SECONDS(4))->subject, ENTITY_PILOT);
    assert_false(warden_is_braced(warden));
}

TEST(a_sniper_hits_from_afar_unless_you_move_once_it_locks)
{
    for (int jumps = 0; jumps < 2; jumps++) {
        stand_at(1);
        const Entity *sniper = spawn(ENTITY_SNIPER, 0, 17, FLOOR_ROW, false);
        assert_non_null(stage_await(stage, EVENT_ALERT, 2));
        stage_play(stage, 0, sniper->watch.ticks - guard_drill(ENTITY_SNIPER)->lock_ticks / 2);
        stage->frame.inputs[0].buttons = jumps ? BUTTON_JUMP : 0;
        assert_non_null(stage_await(stage, EVENT_BEAM, 20));
        assert_int_equal(stage_count_events(stage, EVENT_HIT), !jumps);
    }
}

TEST(a_mortar_lobs_over_cover_but_not_at_its_own_feet)
{
    stand_at(22);
    spawn(ENTITY_MORTAR, 0, 14, FLOOR_ROW, false);
    assert_non_null(stage_await(stage, EVENT_HIT, SECONDS(4)));
    stand_at(12);
    spawn(ENTITY_MORTAR, 0, 14, FLOOR_ROW, false);
    assert_null(stage_await(stage, EVENT_ALERT, SECONDS(2)));
}

TEST(a_wasp_that_is_shot_takes_its_neighbours_with_it)
{
    stand_at(2);
    Entity *wasp = spawn(ENTITY_WASP, 0, 16, 8, false);
    spawn(ENTITY_DRONE, 0, 17, 8, false);
    stage_hurt(stage, wasp, wasp->health, 0);
    stage_play(stage, 0, 5);
    assert_int_equal(guards_spawned(&stage->zone), 0);
    assert_int_equal(stage->zone.players[0].tally.guards, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_guard_can_be_spawned_up_to_the_limit_and_nothing_else),
        cmocka_unit_test(every_hunter_finds_and_hurts_a_pilot_who_stands_still),
        cmocka_unit_test(a_hijacked_fighter_ends_and_its_ship_is_the_pilots),
        cmocka_unit_test(a_fighter_that_has_seen_you_spends_its_dash_to_throw_you_off),
        cmocka_unit_test(a_convoy_keeps_to_its_path_in_peace_and_a_hijack_ends_its_group),
        cmocka_unit_test(a_wardens_shield_stops_shots_from_the_front_until_it_is_hooked),
        cmocka_unit_test(a_warden_is_hurt_from_behind_and_is_open_after_its_charge),
        cmocka_unit_test(a_sniper_hits_from_afar_unless_you_move_once_it_locks),
        cmocka_unit_test(a_mortar_lobs_over_cover_but_not_at_its_own_feet),
        cmocka_unit_test(a_wasp_that_is_shot_takes_its_neighbours_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
