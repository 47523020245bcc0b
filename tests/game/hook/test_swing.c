#include "base/trig.h"
#include "game/physics/motion.h"
#include "support/check.h"
#include "support/hall.h"

static const Hook *hook_of(const Stage *stage, int seat)
{
    return &stage->zone.players[seat].hook;
}

/* Falling from rest at this place, presses jump once. */
static Stage *press_jump_at(float x, float y, unsigned held)
{
    Stage *stage = stage_hall(1, (Rules){0});
    stage_on_foot(stage, 0, vec2(x, y));
    stage_play(stage, BUTTON_JUMP | held, 1);
    return stage;
}

TEST(jump_in_the_air_throws_it_up_and_forward_or_where_the_keys_aim)
{
    const struct {
        unsigned held;
        float angle;
    } throws[] = {{0, -PI / 4},
                  {BUTTON_LEFT, -3 * PI / 4},
                  {BUTTON_UP, -PI / 2},
                  {BUTTON_DOWN | BUTTON_RIGHT, PI / 4}};
    for (int i = 0; i < COUNT_OF(throws); i++) {
        const Stage *stage = press_jump_at(1000, 300, throws[i].held);
        assert_int_equal(hook_of(stage, 0)->state, HOOK_FLYING);
        assert_near(vec2_angle(hook_of(stage, 0)->direction), throws[i].angle, 0.01f);
    }
}

TEST(a_press_that_lands_within_five_ticks_is_a_jump_and_an_earlier_one_a_throw)
{
    /* From rest with jump held, five ticks fall 11.25. */
    Stage *stage = press_jump_at(1000, HALL_FLOOR - 28 - 11, 0);
    assert_int_equal(hook_of(stage, 0)->state, HOOK_STOWED);
    assert_non_null(stage_await(stage, EVENT_JUMP, 5));
    stage = press_jump_at(1000, HALL_FLOOR - 28 - 12, 0);
    assert_int_equal(hook_of(stage, 0)->state, HOOK_FLYING);
    assert_null(stage_await(stage, EVENT_JUMP, 10));
}

TEST(a_press_is_a_coyote_jump_for_six_ticks_and_then_a_throw)
{
    for (int ticks = 5; ticks <= 6; ticks++) {
        Stage *stage = stage_hall(1, (Rules){0});
        Entity *pilot = stage_stand(stage, 0, 15, 11);
        pilot->body.position.y = 300;
        stage_play(stage, 0, 1 + ticks);
        stage_play(stage, BUTTON_JUMP, 1);
        assert_int_equal(stage_count_events(stage, EVENT_JUMP), ticks == 5);
        assert_int_equal(stage_count_events(stage, EVENT_HOOK_THROWN), ticks == 6);
    }
}

TEST(within_six_units_of_a_wall_it_is_a_wall_jump)
{
    Stage *stage = press_jump_at(14 + 5.5f, 300, BUTTON_LEFT);
    assert_int_equal(stage_count_events(stage, EVENT_WALL_JUMP), 1);
    stage_play(stage, BUTTON_JUMP | BUTTON_LEFT, 4);
    assert_near(player_body(&stage->zone, 0)->body.velocity.x, 6, 0);
    assert_near(player_body(&stage->zone, 0)->body.velocity.y, -10, 0);
    assert_int_equal(hook_of(press_jump_at(14 + 6.5f, 300, 0), 0)->state, HOOK_FLYING);
}

TEST(it_reaches_six_tiles)
{
    Stage *stage = press_jump_at(1000, 6 * TILE_SIZE - 2, BUTTON_UP);
    assert_non_null(stage_await(stage, EVENT_HOOK_CAUGHT, 7));
    stage = press_jump_at(1000, 6 * TILE_SIZE + 2, BUTTON_UP);
    assert_null(stage_await(stage, EVENT_HOOK_CAUGHT, 20));
}

TEST(holding_hangs_on_and_letting_go_keeps_the_momentum)
{
    Stage *stage = press_jump_at(600, 230, BUTTON_RIGHT);
    const Body *body = &player_body(&stage->zone, 0)->body;
    stage_play(stage, BUTTON_JUMP | BUTTON_RIGHT, 16);
    assert_int_equal(hook_of(stage, 0)->state, HOOK_SWINGING);
    stage_play(stage, 0, 1);
    const float speed = body->velocity.x;
    assert_true(speed > 2 * USUAL.move.run_speed);
    stage_play(stage, 0, 10);
    assert_near(body->velocity.x, speed * 0.904f, 0.02f);

    stage = press_jump_at(600, 230, BUTTON_UP);
    stage_play(stage, BUTTON_JUMP, SECONDS(3));
    assert_true(player_body(&stage->zone, 0)->body.position.y < TILE_SIZE);
}

TEST(no_hook_takes_it_from_the_seats_that_it_names)
{
    Stage *stage = stage_hall(2, (Rules){.variants = {[VARIANT_NO_HOOK] = 1 << 1}});
    stage->frame.inputs[1].buttons = BUTTON_HOOK;
    stage_play(stage, BUTTON_HOOK, 1);
    assert_int_not_equal(hook_of(stage, 0)->state, HOOK_STOWED);
    assert_int_equal(stage_count_events(stage, EVENT_HOOK_THROWN), 1);
}

TEST(two_pilots_who_hook_each_other_are_yanked_alike)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Stage *stage = stage_hall(2, (Rules){.seed = seed});
        const Entity *left = stage_stand(stage, 0, 15, 11);
        const Entity *right = stage_stand(stage, 1, 19, 11);
        stage->frame.inputs[0] = (Input){BUTTON_HOOK | BUTTON_AIM, .aim = 0};
        stage->frame.inputs[1] = (Input){BUTTON_HOOK | BUTTON_AIM, .aim = 128};
        assert_non_null(stage_await(stage, EVENT_YANK, 8));
        assert_int_equal(stage_count_events(stage, EVENT_YANK), 2);
        assert_near(left->body.velocity.x, 15, 0.01f);
        assert_near(right->body.velocity.x, -15, 0.01f);
    }
}

TEST(a_stomp_takes_thirty_and_bounces)
{
    Stage *stage = stage_hall(2, (Rules){0});
    const Entity *victim = stage_stand(stage, 1, 15, 11);
    const Entity *pilot = stage_put(stage, 0, victim->body.position.x + 20, 400);
    assert_non_null(stage_await(stage, EVENT_STOMP, 30));
    assert_int_equal(victim->health, 10);
    assert_near(pilot->body.velocity.y, -15, 0);
    assert_non_null(stage_await(stage, EVENT_KILL, 40));
    assert_int_equal(stage->zone.players[0].tally.stomps, 2);
}

TEST(a_stick_aims_freely_and_keys_are_pulled_slightly_toward_a_foe)
{
    Stage *stage = stage_hall(2, (Rules){0});
    const Entity *pilot = stage_stand(stage, 0, 15, 11);
    stage->frame.inputs[0].aim = 236;
    stage_play(stage, BUTTON_AIM, 1);
    assert_near(pilot->angle, -20 * TAU / 256, 0.001f);
    for (int rise = 40; rise <= 60; rise += 20) {
        stage_fly(stage, 1, SHIP_DART,
                  vec2(pilot->body.position.x + 400, HALL_STANDING - 11 - (float)rise));
        stage->zone.players[0].gait.faces_left = false;
        stage_play(stage, BUTTON_FIRE, 1);
        assert_near(pilot->angle, rise == 40 ? -0.1f : 0, 0.01f);
    }
}

/* Two sealed rooms, a thin wall and a diagonal seam apart, with much to hook in each. */
TEST(under_random_input_it_pulls_nobody_into_or_through_a_solid)
{
    int catches = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Draft draft = {0};
        draft_from_picture(&draft, "      #      \n"
                                   "  B    #  =  \n"
                                   "        #    \n"
                                   "  ==   #   B \n"
                                   "      #      \n"
                                   "@P @+ # P @ @\n"
                                   "#############\n");
        Stage *stage = stage_from_draft(&draft, MAX_SEATS, &(Rules){.seed = seed});
        Rng rng = rng_seeded(seed);
        const Solids solids = stage_solids(stage);
        bool was_left[MAX_SEATS] = {false};
        int deaths[MAX_SEATS] = {-1, -1, -1, -1, -1, -1, -1, -1};
        for (int tick = 0; tick < 3000; tick++) {
            stage->frame.inputs[tick % MAX_SEATS].buttons ^=
                rng_chance(&rng, 0.3f) ? BUTTON_HOOK : 0;
            stage_mash(stage, &rng);
            catches += stage_count_events(stage, EVENT_HOOK_CAUGHT);
            for (int seat = 0; seat < MAX_SEATS; seat++) {
                const Entity *body = player_body(&stage->zone, seat);
                if (!body) {
                    continue;
                }
                static const int WALL_COLUMNS[] = {6, 7, 8, 7, 6, 6};
                const Vec2 at = body->body.position;
                const bool left = tile_index(at.x) < WALL_COLUMNS[tile_index(at.y)];
                assert_false(body_is_stuck(&body->body, body->kind == ENTITY_SHIP, &solids));
                assert_true(left == was_left[seat] ||
                            deaths[seat] != stage->zone.players[seat].tally.deaths);
                was_left[seat] = left;
                deaths[seat] = stage->zone.players[seat].tally.deaths;
            }
        }
    }
    assert_true(catches > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jump_in_the_air_throws_it_up_and_forward_or_where_the_keys_aim),
        cmocka_unit_test(a_press_that_lands_within_five_ticks_is_a_jump_and_an_earlier_one_a_throw),
        cmocka_unit_test(a_press_is_a_coyote_jump_for_six_ticks_and_then_a_throw),
        cmocka_unit_test(within_six_units_of_a_wall_it_is_a_wall_jump),
        cmocka_unit_test(it_reaches_six_tiles),
        cmocka_unit_test(holding_hangs_on_and_letting_go_keeps_the_momentum),
        cmocka_unit_test(no_hook_takes_it_from_the_seats_that_it_names),
        cmocka_unit_test(two_pilots_who_hook_each_other_are_yanked_alike),
        cmocka_unit_test(a_stomp_takes_thirty_and_bounces),
        cmocka_unit_test(a_stick_aims_freely_and_keys_are_pulled_slightly_toward_a_foe),
        cmocka_unit_test(under_random_input_it_pulls_nobody_into_or_through_a_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
