/* Nothing that seats compete for goes by their numbers. The bounds are four standard deviations. */
#include "support/check.h"
#include "support/stage.h"

enum {
    TRIALS = 400,
    SEATS = 4
};

static const char HANGAR[] = "              \n"
                             "              \n"
                             "@@+   P   w   \n"
                             "##############\n";

TEST(each_seat_is_as_likely_as_any_other_to_choose_its_spawn_first)
{
    Stage *stage = stage_in_air(SEATS, NULL);
    int firsts[SEATS] = {0};
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        zone_start(&stage->zone, &stage->level, &(Rules){.seed = seed});
        firsts[stage_await(stage, EVENT_SPAWN, 1)->seat]++;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        assert_in_range(firsts[seat], 100 - 35, 100 + 35);
    }
}

/* Two pilots are put in one place on each of many ticks. Returns how often seat 0 came first. */
static int dead_heats_won(float x, EventKind prize)
{
    static Zone before;
    Stage *stage = stage_from_picture(HANGAR, 2);
    int won = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        before = stage->zone;
        stage_put(stage, 0, x, 163);
        stage_put(stage, 1, x, 163);
        stage->frame.inputs[0].buttons = stage->frame.inputs[1].buttons = BUTTON_DOWN;
        const Event *event = stage_await(stage, prize, 1);
        assert_non_null(event);
        assert_int_equal(stage_count_events(stage, prize), 1);
        won += event->seat == 0;
        stage->zone = before;
        stage->frame.inputs[1].buttons = 0;
        stage_play(stage, 0, 1);
    }
    return won;
}

TEST(a_dead_heat_for_a_ship_or_a_pickup_has_one_winner_and_is_an_even_chance)
{
    assert_in_range(dead_heats_won(448, EVENT_BOARD), 200 - 40, 200 + 40);
    assert_in_range(dead_heats_won(672, EVENT_PICKUP), 200 - 40, 200 + 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seat_is_as_likely_as_any_other_to_choose_its_spawn_first),
        cmocka_unit_test(a_dead_heat_for_a_ship_or_a_pickup_has_one_winner_and_is_an_even_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
