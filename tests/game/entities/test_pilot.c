#include "support/check.h"
#include "support/stage.h"

/* Pilots stop a sixteenth of a unit short of what they meet. */
static const float CLOSE = 0.07f;

/* Twelve ticks at 10, five under full gravity (8.5 down to 2.5), three under half (1.75 to 0.25).
 */
static const float FULL_JUMP = 120 + 27.5f + 3;

static const char ROOM[] = "            \n"
                           "            \n"
                           "            \n"
                           "            \n"
                           "            \n"
                           "     B      \n"
                           "            \n"
                           "@@ +     ^ x\n"
                           "############\n";

static float feet(const Entity *pilot)
{
    return body_feet(&pilot->body).y;
}

/* How far the pilot rises, holding `buttons` for `ticks` and nothing afterwards. */
static float rise(Stage *stage, const Entity *pilot, unsigned buttons, int ticks)
{
    const float start = feet(pilot);
    float highest = start;
    for (int tick = 0; tick < 45; tick++) {
        stage_play(stage, tick < ticks ? buttons : 0, 1);
        highest = minf(highest, feet(pilot));
    }
    return start - highest;
}

TEST(jump_height_follows_how_long_jump_is_held)
{
    Stage *stage = stage_from_picture(ROOM, 1);
    const Entity *pilot = stage_stand(stage, 0, 1, 7);
    assert_near(rise(stage, pilot, BUTTON_JUMP, 1), 38.5f, CLOSE);
    assert_near(rise(stage, pilot, BUTTON_JUMP, 6), 88.5f, CLOSE);
    assert_near(rise(stage, pilot, BUTTON_JUMP, 45), FULL_JUMP, CLOSE);
}

static bool jumps_after_leaving_the_edge(int ticks)
{
    Stage *stage = stage_from_picture(ROOM, 1);
    const Entity *pilot = stage_stand(stage, 0, 5, 4);
    while (pilot->body.grounded) {
        stage_play(stage, BUTTON_LEFT, 1);
    }
    stage_play(stage, BUTTON_LEFT, ticks - 1);
    stage_play(stage, BUTTON_JUMP, 1);
    return stage_count_events(stage, EVENT_JUMP) == 1;
}

TEST(coyote_time_is_six_ticks)
{
    assert_true(jumps_after_leaving_the_edge(6));
    assert_false(jumps_after_leaving_the_edge(7));
}

static bool jumps_when_pressed_before_landing(int ticks)
{
    Stage *stage = stage_from_picture(ROOM, 1);
    const Entity *pilot = stage_put(stage, 0, 96, 100);
    int fall = 0;
    for (; !pilot->body.grounded; fall++) {
        stage_play(stage, 0, 1);
    }
    stage_put(stage, 0, 96, 100);
    stage_play(stage, 0, fall - ticks);
    stage_play(stage, BUTTON_JUMP, 1);
    stage_play(stage, 0, ticks);
    return stage_count_events(stage, EVENT_JUMP) == 1;
}

TEST(the_jump_buffer_is_five_ticks)
{
    assert_true(jumps_when_pressed_before_landing(5));
    assert_false(jumps_when_pressed_before_landing(6));
}

static float rise_under_block(float overlap)
{
    Stage *stage = stage_from_picture(ROOM, 1);
    Entity *pilot = stage_stand(stage, 0, 4, 7);
    pilot->body.position.x = 320 - 14 + overlap;
    return rise(stage, pilot, BUTTON_JUMP, 45);
}

TEST(corner_correction_is_twelve_units)
{
    assert_near(rise_under_block(11.9f), FULL_JUMP, CLOSE);
    assert_near(rise_under_block(12.5f), 72, 2 * CLOSE);
}

TEST(a_block_stops_a_pilot_on_all_four_sides)
{
    Stage *stage = stage_from_picture("       \n       \n@@+B   \n#######\n", 1);
    const Entity *pilot = stage_stand(stage, 0, 1, 2);
    stage_play(stage, BUTTON_RIGHT, 40);
    assert_near(body_box(&pilot->body).max.x, 192, CLOSE);
    stage_stand(stage, 0, 5, 2);
    stage_play(stage, BUTTON_LEFT, 40);
    assert_near(body_box(&pilot->body).min.x, 256, CLOSE);
    stage_put(stage, 0, 224, 40);
    stage_play(stage, 0, 30);
    assert_near(feet(pilot), 128, CLOSE);
    assert_near(rise_under_block(46), 512 - 56 - 384, 2 * CLOSE);
}

TEST(a_ledge_holds_from_above_only)
{
    Stage *stage = stage_from_picture("   \n   \n = \n@+@\n###\n", 1);
    const Entity *pilot = stage_stand(stage, 0, 1, 3);
    stage_play(stage, BUTTON_JUMP, 45);
    assert_near(feet(pilot), 128, CLOSE);
    stage_play(stage, BUTTON_DOWN, 5);
    assert_near(pilot->body.size.y, 36, 0);
    assert_near(feet(pilot), 128, CLOSE);
    stage_play(stage, BUTTON_DOWN | BUTTON_JUMP, 1);
    stage_play(stage, 0, 30);
    assert_near(feet(pilot), 256, CLOSE);
}

TEST(a_spring_throws_five_tiles_and_spikes_wound)
{
    Stage *stage = stage_from_picture(ROOM, 1);
    const Entity *pilot = stage_put(stage, 0, 608, 483);
    assert_near(rise(stage, pilot, 0, 0), 338, 1);
    stage_put(stage, 0, 736, 483);
    stage_play(stage, 0, 10);
    assert_int_equal(pilot->health, 20);
}

static Stage *stage_with_platform(Vec2 start, Vec2 end)
{
    Draft draft = {0};
    draft_from_picture(&draft, ROOM);
    draft_put(&draft, (Placement){ENTITY_PLATFORM, start, .end = end});
    return stage_from_draft(&draft, 1, NULL);
}

TEST(a_platform_carries_its_rider_every_way)
{
    const Vec2 ends[] = {{600, 100}, {100, 280}, {400, 260}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Stage *stage = stage_with_platform(vec2(100, 100), ends[i]);
        const Body *platform = &stage_find(stage, ENTITY_PLATFORM)->body;
        const Entity *pilot = stage_put(stage, 0, platform->position.x, platform->position.y - 46);
        stage_play(stage, 0, 10);
        const float offset = pilot->body.position.x - platform->position.x;
        float travelled = 0;
        for (int tick = 0; tick < 300; tick++) {
            const Vec2 before = pilot->body.position;
            stage_play(stage, 0, 1);
            travelled += vec2_distance(before, pilot->body.position);
            assert_true(pilot->body.grounded);
            assert_near(feet(pilot), body_box(platform).min.y, 2 * CLOSE);
            assert_near(pilot->body.position.x - platform->position.x, offset, CLOSE);
        }
        assert_near(travelled, 300 * 4, 5);
    }
}

TEST(a_platform_turns_back_rather_than_push_through_a_wall)
{
    Stage *stage = stage_with_platform(vec2(300, 470), vec2(-100, 470));
    const Body *platform = &stage_find(stage, ENTITY_PLATFORM)->body;
    const Entity *pilot = stage_stand(stage, 0, 1, 7);
    for (int tick = 0; tick < 300; tick++) {
        stage_play(stage, 0, 1);
        assert_true(body_box(&pilot->body).min.x >= 0);
        assert_false(rect_overlaps(body_box(platform), body_box(&pilot->body)));
    }
    assert_near(body_box(&pilot->body).min.x, 0, 4);
}

/* A floor of tiles, then a hill of that height made of triangles that meet at a T-junction. */
static Stage *stage_with_hill(float height)
{
    Draft draft = {0};
    draft_from_picture(&draft, ROOM);
    draft_put_triangle(&draft, vec2(768, 512), vec2(968, 512), vec2(968, 512 - height));
    draft_put_triangle(&draft, vec2(968, 900), vec2(968, 512 - height), vec2(1500, 512));
    draft.placement_count = 0;
    draft_put(&draft, (Placement){ENTITY_SPAWN, .position = {0, 448}});
    draft_put(&draft, (Placement){ENTITY_SPAWN, .position = {64, 448}});
    return stage_from_draft(&draft, 1, NULL);
}

TEST(slopes_and_joins_are_walked_at_full_speed_without_leaving_the_ground)
{
    Stage *stage = stage_with_hill(235);
    const Entity *pilot = stage_stand(stage, 0, 8, 7);
    for (int leg = 0; leg < 2; leg++) {
        const unsigned way = leg == 0 ? BUTTON_RIGHT : BUTTON_LEFT;
        stage_play(stage, way, 10);
        for (int tick = 0; tick < 100; tick++) {
            const float before = pilot->body.position.x;
            stage_play(stage, way, 1);
            assert_true(pilot->body.grounded);
            assert_near(absf(pilot->body.position.x - before), USUAL.move.run_speed, 0.01f);
        }
        stage_play(stage, 0, 6);
        const Vec2 rest = pilot->body.position;
        stage_play(stage, 0, 20);
        assert_near(vec2_distance(rest, pilot->body.position), 0, 0);
    }
}

TEST(a_steep_slope_is_a_wall)
{
    Stage *stage = stage_with_hill(400);
    const Entity *pilot = stage_stand(stage, 0, 10, 7);
    stage_play(stage, BUTTON_RIGHT, 60);
    assert_near(feet(pilot), 512, CLOSE);
    assert_near(body_box(&pilot->body).max.x, 768, 0.2f);
}

/* The floor climbs or falls toward the right, and a roof comes down to meet it on the left. */
TEST(a_pilot_walks_out_of_a_wedge_between_a_slope_and_a_roof)
{
    const float climbs[] = {30, 200, -200};
    for (int i = 0; i < COUNT_OF(climbs); i++) {
        Draft draft = {0};
        const Vec2 tip = {900, 500};
        draft_from_picture(&draft, "@@+\n###\n");
        draft_put_triangle(&draft, tip, vec2(1500, tip.y - climbs[i]), vec2(900, 900));
        draft_put_triangle(&draft, tip, vec2(1500, tip.y - climbs[i] - 150), vec2(900, 0));
        Stage *stage = stage_from_draft(&draft, 1, NULL);
        const Entity *pilot = stage_put(stage, 0, 1440, tip.y - 0.9f * climbs[i] - 50);
        stage_play(stage, BUTTON_LEFT | BUTTON_DOWN, 200);
        const float wedged = pilot->body.position.x;
        assert_true(wedged < 1150);
        assert_near(pilot->body.velocity.x, 0, 0);
        stage_play(stage, BUTTON_RIGHT | BUTTON_DOWN, 20);
        /* A crawl from rest, of which the roof may cost one tick. */
        assert_near(pilot->body.position.x - wedged, 1.3f + 19 * 2.5f, 2.5f);
    }
}

TEST(the_gun_points_eight_ways)
{
    const Body airborne = {.grounded = false};
    for (int way = 0; way < 8; way++) {
        const Input stick = {BUTTON_STICK, .heading = (uint8_t)(way * 32)};
        const unsigned held = input_buttons_on_foot(stick);
        const Vec2 aim = gait_aim(&(Gait){.faces_left = held & BUTTON_LEFT}, &airborne, held);
        assert_near(aim.x, cosf(heading_to_angle(stick.heading)), 1e-4f);
        assert_near(aim.y, sinf(heading_to_angle(stick.heading)), 1e-4f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jump_height_follows_how_long_jump_is_held),
        cmocka_unit_test(coyote_time_is_six_ticks),
        cmocka_unit_test(the_jump_buffer_is_five_ticks),
        cmocka_unit_test(corner_correction_is_twelve_units),
        cmocka_unit_test(a_block_stops_a_pilot_on_all_four_sides),
        cmocka_unit_test(a_ledge_holds_from_above_only),
        cmocka_unit_test(a_spring_throws_five_tiles_and_spikes_wound),
        cmocka_unit_test(a_platform_carries_its_rider_every_way),
        cmocka_unit_test(a_platform_turns_back_rather_than_push_through_a_wall),
        cmocka_unit_test(slopes_and_joins_are_walked_at_full_speed_without_leaving_the_ground),
        cmocka_unit_test(a_steep_slope_is_a_wall),
        cmocka_unit_test(a_pilot_walks_out_of_a_wedge_between_a_slope_and_a_roof),
        cmocka_unit_test(the_gun_points_eight_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
