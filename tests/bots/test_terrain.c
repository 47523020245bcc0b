#include "support/bout.h"
#include "support/check.h"
#include "support/hall.h"

/* Plays seat 0 as a hard bot until there is such an event. */
static bool bot_brings_about(Stage *stage, EventKind kind, int ticks)
{
    Bots *bots = bots_create(&stage->level, 1);
    bool happened = false;
    for (int tick = 0; tick < ticks && !happened; tick++) {
        stage->frame.inputs[0] = bots_input(bots, &stage->zone, 0, SKILL_HARD);
        zone_step(&stage->zone, &stage->level, &stage->frame);
        happened = stage_count_events(stage, kind) > 0;
    }
    bots_destroy(bots);
    return happened;
}

/* Two tiles thick, from floor to roof. */
static void build_wall(Draft *draft, Material material)
{
    draft->material = material;
    for (int cell = 0; cell < 2 * 12; cell++) {
        draft_set_tile(draft, 20 + cell % 2, cell / 2, 1);
    }
}

TEST(a_ship_of_any_class_digs_through_a_soft_wall_to_a_rival)
{
    for (ShipClass ship_class = 0; ship_class < SHIP_CLASS_COUNT; ship_class++) {
        Draft draft = {0};
        draft_hall(&draft);
        build_wall(&draft, MATERIAL_SOFT);
        Stage *stage = stage_from_draft(&draft, 2, NULL);
        stage_fly(stage, 0, ship_class, vec2(900, 400));
        stage_fly(stage, 1, SHIP_DART, vec2(2200, 100));
        assert_true(bot_brings_about(stage, EVENT_HIT, SECONDS(15)));
    }
}

TEST(a_pilot_swims_a_pool_and_takes_a_teleporter_to_a_rival)
{
    Draft draft = {0};
    draft_from_picture(&draft, "                    #        \n"
                               "                    #        \n"
                               "@+                  #      @ \n"
                               "####          ###############\n"
                               "####          ###############\n"
                               "#############################\n");
    draft_put(&draft, (Placement){ENTITY_WATER, {256, 220}, .width = 640, .height = 100});
    draft_put(&draft, (Placement){ENTITY_TELEPORT, {1152, 128}, .end = {1408, 128}});
    Stage *stage = stage_from_draft(&draft, 2, NULL);
    stage_stand(stage, 0, 0, 2);
    stage_stand(stage, 1, 27, 2);
    assert_true(bot_brings_about(stage, EVENT_KILL, SECONDS(15)));
}

TEST(a_bot_alone_keeps_out_of_a_tide_of_lava)
{
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_FOOT; kind++) {
        Draft draft = {.has_kind = true, .kind = kind};
        draft_from_picture(&draft, "                          \n"
                                   "                          \n"
                                   "@                        @\n"
                                   "#######            #######\n"
                                   "########          ########\n"
                                   "#########   +    #########\n"
                                   "##########################\n");
        draft_put(&draft,
                  (Placement){ENTITY_LAVA, {0, 400}, .width = 1664, .height = 48, .amount = 150});
        assert_false(
            bot_brings_about(stage_from_draft(&draft, 1, NULL), EVENT_KILL, 3 * TIDE_TICKS));
    }
}

TEST(none_is_stuck_on_random_maps_of_every_material_and_area)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        const Stage *stage = stage_wild((LevelKind)(seed % 3), 0, (Rules){.seed = seed});
        const Bout bout = bout_timed(4, SKILL_NORMAL, 60, seed);
        const Stay stay = bout_play(&stage->level, &bout).longest_stay;
        if (stay.ticks >= STUCK_TICKS) {
            fail_msg("seed %d: stuck at %g, %g", (int)seed, (double)stay.place.x,
                     (double)stay.place.y);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_of_any_class_digs_through_a_soft_wall_to_a_rival),
        cmocka_unit_test(a_pilot_swims_a_pool_and_takes_a_teleporter_to_a_rival),
        cmocka_unit_test(a_bot_alone_keeps_out_of_a_tide_of_lava),
        cmocka_unit_test(none_is_stuck_on_random_maps_of_every_material_and_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
