/* When a player is told of a move, and when that stops. */
#include "support/couch.h"

static Scene scene;
static Coach coach;
static int seen[TIP_COUNT];

static void begin(unsigned chances)
{
    scene = (Scene){.tick = SECONDS(10), .phase = PHASE_PLAY};
    scene.seats[0] = (SceneSeat){STATUS_ON_FOOT, .thing_id = 1, .chances = (uint8_t)chances};
    coach = (Coach){0};
    memset(seen, 0, sizeof seen);
}

/* Returns the ticks in which there was a tip. */
static int pass(int ticks)
{
    int shown = 0;
    for (int tick = 0; tick < ticks; tick++) {
        coach_step(&coach, seen, &scene, 0);
        scene.events.count = 0;
        shown += coach_tip(&coach) != 0;
    }
    return shown;
}

TEST(a_mission_is_not_interrupted_to_say_ditch_or_tow)
{
    begin(CHANCE_DITCH | CHANCE_TOW);
    scene.guide.objectives[0] = OBJECTIVE_AUTHORED;
    assert_int_equal(pass(SECONDS(20)), 0);
    scene.guide.objectives[0] = OBJECTIVE_FIGHT;
    assert_int_equal(pass(1), 1);
}

TEST(a_tip_outstays_its_chance_and_comes_three_times)
{
    begin(CHANCE_STOMP);
    assert_int_equal(pass(1), 1);
    scene.seats[0].chances = 0;
    assert_int_equal(pass(SECONDS(20)), SECONDS(3.5) - 1);
    scene.seats[0].chances = CHANCE_STOMP;
    assert_int_equal(pass(SECONDS(120)), 2 * SECONDS(3.5));
    assert_int_equal(seen[TIP_STOMP], TIP_SHOWINGS);
}

TEST(tips_come_by_priority_and_only_a_hijack_interrupts)
{
    begin(CHANCE_WALL_JUMP | CHANCE_SWING);
    pass(1);
    assert_int_equal(coach_tip(&coach), CHANCE_SWING);
    scene.seats[0].chances |= CHANCE_STOMP;
    pass(1);
    assert_int_equal(coach_tip(&coach), CHANCE_SWING);
    scene.seats[0].chances |= CHANCE_HIJACK;
    pass(SECONDS(2));
    assert_int_equal(coach_tip(&coach), CHANCE_HIJACK);
    assert_true(seen[TIP_SWING] == 0 && seen[TIP_HIJACK] == 1);
}

TEST(only_making_the_move_oneself_ends_its_tip)
{
    begin(CHANCE_SWING);
    events_add(&scene.events, (Event){EVENT_HOOK_CAUGHT, 1, .subject = ENTITY_NONE});
    events_add(&scene.events, (Event){EVENT_HOOK_CAUGHT, 0, .subject = ENTITY_PILOT});
    events_add(&scene.events, (Event){EVENT_TOW, 0, .subject = ENTITY_CORE});
    assert_int_equal(pass(1), 1);
    assert_int_equal(seen[TIP_TOW], 0);
    events_add(&scene.events, (Event){EVENT_HOOK_CAUGHT, 0, .subject = ENTITY_NONE});
    assert_int_equal(pass(SECONDS(60)), 0);
}

TEST(no_tip_is_spent_where_it_would_not_be_seen)
{
    begin(CHANCE_DITCH);
    scene.seats[0].hijacked = true;
    assert_int_equal(pass(SECONDS(10)), 0);
    scene.seats[0].hijacked = false;
    scene.tick = 0;
    assert_int_equal(pass(SECONDS(10)), 0);
    assert_int_equal(seen[TIP_DITCH], 0);
}

static int swing_tips_in_a_corridor(Couch *couch, const char *variant)
{
    static Path corridor;
    corridor = couch_write_corridor(couch, "corridor", "SPAWN 200 192\nSPAWN 560 192\n");
    couch_launch(couch, "--size", "320x200", "--zone", corridor.text, variant ? "--variant" : NULL,
                 variant);
    couch_wait(couch, SECONDS(7.5));
    return couch_sees(couch, "swing");
}

static void tips_obey_the_rules_and_are_remembered_from_launch_to_launch(void **state)
{
    Couch *couch = *state;
    assert_int_equal(swing_tips_in_a_corridor(couch, "no-hook"), 0);
    assert_int_equal(swing_tips_in_a_corridor(couch, "no-hook@2"), 1);
    assert_int_equal(swing_tips_in_a_corridor(couch, NULL), 2);
    assert_int_equal(swing_tips_in_a_corridor(couch, NULL), 2);
    assert_int_equal(swing_tips_in_a_corridor(couch, NULL), 1);
    assert_int_equal(swing_tips_in_a_corridor(couch, NULL), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tip_outstays_its_chance_and_comes_three_times),
        cmocka_unit_test(tips_come_by_priority_and_only_a_hijack_interrupts),
        cmocka_unit_test(only_making_the_move_oneself_ends_its_tip),
        cmocka_unit_test(no_tip_is_spent_where_it_would_not_be_seen),
        cmocka_unit_test(a_mission_is_not_interrupted_to_say_ditch_or_tow),
        COUCH_TEST(tips_obey_the_rules_and_are_remembered_from_launch_to_launch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
