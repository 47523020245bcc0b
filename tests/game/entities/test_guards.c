#include "game/entities/guards/guard_ai.h"
#include "game/physics/sight.h"
#include "support/check.h"
#include "support/stage.h"

static bool tile_sees(const char *picture, int from_x, int from_y, int to_x, int to_y)
{
    const Solids solids = stage_solids(stage_from_picture(picture, 0));
    return sight_is_clear(&solids, rect_centre(tile_box(from_x, from_y)),
                          rect_centre(tile_box(to_x, to_y)));
}

TEST(sight_is_tight_symmetric_and_stays_on_the_map)
{
    assert_false(tile_sees(" #  \n#   \n", 0, 0, 1, 1));
    assert_false(tile_sees("#   \n #  \n", 0, 1, 1, 0));
    assert_false(tile_sees(" #  \n    \n", 0, 0, 2, 1));
    assert_false(tile_sees(" #  \n    \n", 2, 1, 0, 0));
    assert_false(tile_sees(" #  \n    \n", 0, 0, 1, 0));
    assert_false(tile_sees("    \n    \n", 0, 0, 4, 0));
    assert_false(tile_sees(" B  \n    \n", 0, 0, 2, 0));
    assert_true(tile_sees(" #  \n    \n", 0, 1, 3, 1));
    assert_true(tile_sees("    \n    \n", 0, 0, 2, 1));
}

/* The soldier is held at its post, facing right, while a pilot stands in a column. */
static int shots_at(int column, char between)
{
    char picture[] = "@@+                \n"
                     "###################\n"
                     "    >  ?           \n"
                     "###################\n";
    picture[2 * 20 + 7] = between;
    Stage *stage = stage_from_picture(picture, 1);
    Entity *soldier = stage_find(stage, ENTITY_SOLDIER);
    soldier->angle = 0;
    soldier->body.position.x = 288;
    stage_stand(stage, 0, column, 2);
    int shots = 0;
    for (int tick = 0; tick < WARNING_TICKS + 60; tick++) {
        soldier->body.position.x = 288;
        stage_play(stage, 0, 1);
        shots += stage_count_events(stage, EVENT_SHOT);
        assert_true(shots == 0 || tick >= WARNING_TICKS - 2);
    }
    return shots;
}

TEST(a_soldier_warns_then_fires_a_burst)
{
    assert_in_range(shots_at(12, ' '), FEWEST_SHOTS, MOST_SHOTS);
}

TEST(a_soldier_does_not_fire_behind_it_through_walls_or_out_of_range)
{
    assert_int_equal(shots_at(2, ' '), 0);
    assert_int_equal(shots_at(10, '#'), 0);
    assert_int_equal(shots_at(10, 'B'), 0);
    assert_int_equal(shots_at(14, ' '), 0);
}

TEST(a_soldier_patrols_its_ledge_without_falling)
{
    Stage *stage = stage_from_picture("   >    \n  ####  \n        \n@@+     \n", 0);
    const Entity *soldier = stage_find(stage, ENTITY_SOLDIER);
    Rect beat = {soldier->body.position, soldier->body.position};
    for (int tick = 0; tick < SECONDS(20); tick++) {
        stage_play(stage, 0, 1);
        beat = rect_union(beat, (Rect){soldier->body.position, soldier->body.position});
    }
    assert_near(rect_size(beat).y, 0, 0.1f);
    assert_near(beat.min.x, 128 + 14, 4);
    assert_near(beat.max.x, 384 - 14, 4);
}

TEST(a_soldier_turns_toward_gunfire_and_later_gives_up)
{
    Stage *stage = stage_from_picture("@@+ #   >           \n####################\n", 1);
    const Entity *soldier = stage_find(stage, ENTITY_SOLDIER);
    stage_stand(stage, 0, 3, 0);
    assert_near(soldier->angle, 0, 0);
    stage_play(stage, BUTTON_FIRE, 2);
    assert_int_equal(soldier->watch.state, WATCH_SEARCH);
    assert_true(watch_gaze(soldier) > 3);
    stage_play(stage, 0, SECONDS(3));
    assert_int_equal(soldier->watch.state, WATCH_PATROL);
}

TEST(turrets_and_drones_kill_a_pilot_who_stands_still)
{
    const char *const pictures[] = {"T  +@@\n######\n", "D  +@@\n######\n"};
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        Stage *stage = stage_from_picture(pictures[i], 1);
        stage_play(stage, 0, SECONDS(20));
        assert_true(stage->zone.players[0].tally.deaths >= 1);
    }
}

TEST(the_cone_that_is_drawn_ends_where_sight_does)
{
    static Scene scene;
    Stage *stage = stage_from_picture("      B  \nT        \n     #   \n@@+      \n", 1);
    const Solids solids = stage_solids(stage);
    zone_capture(&stage->zone, &stage->level, &scene);
    assert_int_equal(scene.cone_count, 1);
    const Cone *cone = &scene.cones[0];
    int cut_short = 0;
    for (int ray = 0; ray < CONE_RAYS; ray++) {
        const float angle = cone->angle + cone->spread * (2.0f * (float)ray / (CONE_RAYS - 1) - 1);
        const Vec2 way = {cosf(angle), sinf(angle)};
        assert_true(
            sight_is_clear(&solids, cone->eye, vec2_along(cone->eye, way, cone->reach[ray] - 4)));
        if (cone->reach[ray] < SIGHT_RANGE) {
            cut_short++;
            assert_false(sight_is_clear(&solids, cone->eye,
                                        vec2_along(cone->eye, way, cone->reach[ray] + 4)));
        }
    }
    assert_true(cut_short > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_tight_symmetric_and_stays_on_the_map),
        cmocka_unit_test(a_soldier_warns_then_fires_a_burst),
        cmocka_unit_test(a_soldier_does_not_fire_behind_it_through_walls_or_out_of_range),
        cmocka_unit_test(a_soldier_patrols_its_ledge_without_falling),
        cmocka_unit_test(a_soldier_turns_toward_gunfire_and_later_gives_up),
        cmocka_unit_test(turrets_and_drones_kill_a_pilot_who_stands_still),
        cmocka_unit_test(the_cone_that_is_drawn_ends_where_sight_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
