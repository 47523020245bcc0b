/* Bots beside a person, and the route that a person's arrow follows. */
#include "bots/bots.h"
#include "support/check.h"
#include "support/mission.h"

enum {
    PARTY = 4,
    PERSON = 0
};

static const char HALL[] = "########################################\n"
                           "#......................................#\n"
                           "#......................................#\n"
                           "#......................................#\n"
                           "#.@....................................#\n"
                           "########################################\n";

static Bots *companions_on(const Stage *stage)
{
    Bots *bots = bots_create(&stage->level, 1);
    bots_set_people(bots, 1u << PERSON);
    return bots;
}

static void play(Stage *stage, Bots *bots, unsigned buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        for (int seat = PERSON + 1; seat < PARTY; seat++) {
            stage->frame.inputs[seat] = bots_input(bots, &stage->zone, seat, SKILL_HARD);
        }
        stage_play(stage, buttons, 1);
    }
}

static float furthest_from_person(const Zone *zone)
{
    float furthest = 0;
    for (int seat = PERSON + 1; seat < PARTY; seat++) {
        furthest = maxf(furthest, vec2_distance(zone->players[seat].last_position,
                                                zone->players[PERSON].last_position));
    }
    return furthest / TILE_SIZE;
}

TEST(they_leave_a_weapon_to_a_person_who_has_none)
{
    Stage *stage = stage_mission(HALL, "WEAPON 9t 4t SPREAD\nEXIT 37t 3t", 1);
    stage->frame.seated = 0x3;
    Bots *bots = companions_on(stage);
    play(stage, bots, 0, SECONDS(8));
    assert_int_equal(stage->zone.players[1].gear.weapon, WEAPON_PULSE);
    stage->zone.players[PERSON].gear.weapon = WEAPON_RAIL;
    stage->zone.players[PERSON].gear.ammo = 1;
    play(stage, bots, 0, SECONDS(8));
    assert_int_equal(stage->zone.players[1].gear.weapon, WEAPON_SPREAD);
    bots_destroy(bots);
}

TEST(they_never_take_the_last_step_but_do_with_nobody_seated)
{
    static const char *const MISSIONS[] = {"EXIT 6t 3t", "GENERATOR 7t 4t\nGENERATOR 9t 4t",
                                           "OBJECTIVE 7t 4t",
                                           "SWITCH 7t 2t target=a\nOBJECTIVE 0 0 name=a"};
    for (int i = 0; i < COUNT_OF(MISSIONS); i++) {
        Stage *stage = stage_mission(HALL, MISSIONS[i], 1);
        stage->frame.seated = i == 1 ? 0xf : 0x3;
        Bots *bots = companions_on(stage);
        play(stage, bots, 0, SECONDS(15));
        assert_int_equal(stage->zone.phase, PHASE_PLAY);
        assert_int_equal(entities_count(&stage->zone.entities, ENTITY_GENERATOR), i == 1);
        bots_set_people(bots, 0);
        play(stage, bots, 0, SECONDS(10));
        assert_true(stage->zone.mission_won);
        bots_destroy(bots);
    }
}

TEST(they_keep_up_fight_what_is_near_and_revive)
{
    Stage *stage = stage_mission(HALL, "TURRET 33t 1t RIGHT\nEXIT 37t 3t\nGENERATOR 35t 4t", PARTY);
    Bots *bots = companions_on(stage);
    play(stage, bots, 0, SECONDS(5));
    assert_true(furthest_from_person(&stage->zone) < 7);
    assert_false(stage_placed(stage, ENTITY_TURRET, 0)->absent);
    stage_stand(stage, PERSON, 27, 4);
    play(stage, bots, 0, SECONDS(12));
    assert_true(furthest_from_person(&stage->zone) < 7);
    assert_true(stage_placed(stage, ENTITY_TURRET, 0)->absent);
    stage_destroy(stage, PERSON, NO_SEAT);
    play(stage, bots, 0, SECONDS(4));
    int revives = 0;
    for (int seat = 0; seat < PARTY; seat++) {
        revives += stage->zone.players[seat].tally.revives;
    }
    assert_int_equal(revives, 1);
    bots_destroy(bots);
}

static Bearing settled_bearing(Stage *stage)
{
    Bots *maps = bots_create(&stage->level, 0);
    Bearing bearing = {.known = false};
    for (int tick = 0; tick < SECONDS(1); tick++) {
        stage_play(stage, 0, 1);
        bearing = bots_bearing(maps, &stage->zone, PERSON);
    }
    bots_destroy(maps);
    assert_true(bearing.known);
    return bearing;
}

static const char SWITCHBACK[] = "########################\n"
                                 "#......................#\n"
                                 "#...@..................#\n"
                                 "####################...#\n"
                                 "#..........#.........==#\n"
                                 "#......................#\n"
                                 "########################\n";

TEST(an_arrow_follows_the_route_and_not_the_straight_line)
{
    const Bearing bearing =
        settled_bearing(stage_mission(SWITCHBACK, "KEYCARD 1t 5t\nEXIT 14t 4t", 1));
    assert_int_equal(bearing.goal.kind, MARKER_KEYCARD);
    assert_true(bearing.heading.x > 0.9f);
    assert_true(bearing.winding);
}

TEST(an_arrow_leads_to_the_switch_of_a_door_that_is_in_the_way)
{
    Stage *stage = stage_mission(
        SWITCHBACK, "OBJECTIVE 2t 5t\nDOOR 11t 5t name=door\nSWITCH 1t 2t TOUCH target=door", 1);
    Bearing bearing = settled_bearing(stage);
    assert_int_equal(bearing.goal.kind, MARKER_SWITCH);
    assert_true(bearing.heading.x < -0.9f);
    stage_stand(stage, PERSON, 1, 2);
    bearing = settled_bearing(stage);
    assert_int_equal(bearing.goal.kind, MARKER_PLACE);
    assert_true(bearing.heading.x > 0.9f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_leave_a_weapon_to_a_person_who_has_none),
        cmocka_unit_test(they_never_take_the_last_step_but_do_with_nobody_seated),
        cmocka_unit_test(they_keep_up_fight_what_is_near_and_revive),
        cmocka_unit_test(an_arrow_follows_the_route_and_not_the_straight_line),
        cmocka_unit_test(an_arrow_leads_to_the_switch_of_a_door_that_is_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
