/* What each fixed pool does when it is full. */
#include "game/step.h"
#include "support/check.h"
#include "support/stage.h"

TEST(the_bullet_nearest_its_end_makes_way_without_exploding)
{
    Stage *stage = stage_in_air(1, NULL);
    const Step step = step_for(&stage->zone, &stage->level);
    Bullets *bullets = &stage->zone.bullets;
    for (int i = 0; i < MAX_SHOTS; i++) {
        bullet_fire(&step, (Firing){WEAPON_MINES, 0, .from = {500, 450}});
    }
    bullets->slots[77].ticks_left = 5;
    stage->zone.events.count = 0;
    bullet_fire(&step, (Firing){WEAPON_PULSE, 0, .from = {500, 450}});
    assert_int_equal(bullets->count, MAX_SHOTS);
    assert_int_equal(bullets->slots[77].weapon, WEAPON_PULSE);
    assert_int_equal(stage_count_events(stage, EVENT_BLAST), 0);
    assert_int_equal(stage_scene(stage)->shot_count, MAX_SHOTS);
}

TEST(the_ship_that_has_stood_empty_longest_makes_way)
{
    Stage *stage = stage_in_air(MAX_SEATS, NULL);
    const Step step = step_for(&stage->zone, &stage->level);
    Entity *stalest = NULL;
    for (int i = MAX_SEATS; i < FIRST_PLACED_SLOT; i++) {
        Entity *ship = entity_spawn(&step, ENTITY_SHIP, vec2(500, 450), NO_SEAT);
        ship->ship.empty_ticks = i == 20 ? 900 : i;
        stalest = i == 20 ? ship : stalest;
    }
    const Handle old = entity_handle(&stage->zone.entities, stalest);
    assert_ptr_equal(entity_spawn(&step, ENTITY_PILOT, vec2(500, 450), NO_SEAT), stalest);
    assert_null(entities_find(&stage->zone.entities, old));
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_non_null(player_body(&stage->zone, seat));
    }
}

TEST(a_kill_takes_the_place_of_a_lesser_event)
{
    static Events events;
    for (int i = 0; i < MAX_EVENTS; i++) {
        events_add(&events, (Event){.kind = EVENT_SHOT});
    }
    events_add(&events, (Event){.kind = EVENT_KILL});
    events_add(&events, (Event){.kind = EVENT_ROUND_OVER});
    events_add(&events, (Event){.kind = EVENT_JUMP});
    assert_int_equal(events.count, MAX_EVENTS);
    assert_int_equal(events.items[MAX_EVENTS - 1].kind, EVENT_KILL);
    assert_int_equal(events.items[MAX_EVENTS - 2].kind, EVENT_ROUND_OVER);
    assert_int_equal(events.items[MAX_EVENTS - 3].kind, EVENT_SHOT);
}

TEST(markers_and_cones_past_their_limits_are_dropped_but_the_fallen_come_first)
{
    Draft draft = {0};
    draft_from_picture(&draft, "@@+     \n########\n");
    for (int i = 0; i < MAX_PLACED / 2 - 2; i++) {
        draft_put(&draft, (Placement){ENTITY_GENERATOR, .position = {300, 0}});
        draft_put(&draft, (Placement){ENTITY_TURRET, .position = {400, 0}});
    }
    Stage *stage = stage_from_draft(&draft, 2, &(Rules){.mode = MODE_RAID});
    stage_destroy(stage, 1, NO_SEAT);
    const Scene *scene = stage_scene(stage);
    assert_int_equal(scene->guide.marker_count, MAX_MARKERS);
    assert_int_equal(scene->guide.markers[0].kind, MARKER_FALLEN);
    assert_int_equal(scene->cone_count, MAX_CONES);
}

TEST(the_cones_that_are_dropped_are_those_of_the_furthest_guards)
{
    enum {
        GUARDS = MAX_CONES + 8,
        GAP = 8
    };
    Draft draft = {0};
    draft_from_picture(&draft, "        +@@\n###########\n");
    for (int i = 0; i < GUARDS; i++) {
        draft_put(&draft, (Placement){ENTITY_TURRET, .position = {(float)(i * GAP), 0}});
    }
    const Scene *scene = stage_scene(stage_from_draft(&draft, 1, NULL));
    assert_int_equal(scene->cone_count, MAX_CONES);
    for (int i = 0; i < MAX_CONES; i++) {
        assert_int_equal(scene->cones[i].eye.x, (GUARDS - MAX_CONES + i) * GAP + TILE_SIZE / 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bullet_nearest_its_end_makes_way_without_exploding),
        cmocka_unit_test(the_ship_that_has_stood_empty_longest_makes_way),
        cmocka_unit_test(a_kill_takes_the_place_of_a_lesser_event),
        cmocka_unit_test(markers_and_cones_past_their_limits_are_dropped_but_the_fallen_come_first),
        cmocka_unit_test(the_cones_that_are_dropped_are_those_of_the_furthest_guards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
