/* Each material, area and prop, by its rule. */
#include "game/rock/craters.h"
#include "game/step.h"
#include "support/check.h"
#include "support/hall.h"

static void paint(Draft *draft, Material material, CellRange tiles)
{
    draft->material = material;
    for (int row = tiles.top; row <= tiles.bottom; row++) {
        for (int column = tiles.left; column <= tiles.right; column++) {
            draft_set_tile(draft, column, row, 1);
        }
    }
}

static Stage *hall_of(Material material, CellRange tiles, int players)
{
    Draft draft = {0};
    draft_hall(&draft);
    paint(&draft, material, tiles);
    return stage_from_draft(&draft, players, NULL);
}

static Stage *hall_with(Placement placement, int players)
{
    Draft draft = {0};
    draft_hall(&draft);
    draft_put(&draft, placement);
    return stage_from_draft(&draft, players, NULL);
}

static void blast(Stage *stage, float x, float y, float radius)
{
    const Step step = step_for(&stage->zone, &stage->level);
    rock_break(&step, (Circle){{x, y}, radius}, 0);
}

static bool is_solid(const Stage *stage, float x, float y)
{
    const Solids solids = stage_solids(stage);
    return solids_overlap_circle(&solids, (Circle){{x, y}, 1});
}

TEST(a_rocket_leaves_a_crater_in_soft_rock_and_none_in_hard)
{
    for (Material material = MATERIAL_HARD; material <= MATERIAL_SOFT; material++) {
        Stage *stage = hall_of(material, (CellRange){15, 0, 20, 11}, 1);
        stage_fly(stage, 0, SHIP_DART, vec2(700, 400));
        stage->zone.players[0].gear = (Gear){WEAPON_ROCKETS, .ammo = 1};
        stage_play(stage, BUTTON_FIRE, 1);
        stage->frame.inputs[0].buttons = 0;
        assert_non_null(stage_await(stage, EVENT_BLAST, 30));
        assert_int_equal(is_solid(stage, 1010, 400), material == MATERIAL_HARD);
        assert_true(is_solid(stage, 1060, 400));
    }
}

TEST(a_floor_shot_away_drops_whoever_stands_on_it_and_grows_back_behind_them)
{
    Stage *stage = hall_of(MATERIAL_SOFT, (CellRange){10, 5, 30, 5}, 1);
    const Entity *pilot = stage_stand(stage, 0, 20, 4);
    blast(stage, pilot->body.position.x, 350, 80);
    stage_play(stage, 0, SECONDS(1));
    assert_near(body_feet(&pilot->body).y, HALL_FLOOR, 0.1f);
    stage_play(stage, 0, SECONDS(60));
    assert_int_equal(stage->zone.broken.broken_count, 0);
}

TEST(a_crumb_that_is_left_hanging_falls)
{
    Stage *stage = hall_of(MATERIAL_SOFT, (CellRange){20, 0, 20, 4}, 1);
    blast(stage, 1312, 208, 56);
    assert_false(is_solid(stage, 1300, 310));
    assert_true(is_solid(stage, 1300, 100));
}

TEST(the_ground_under_a_pad_and_a_spawn_stays_under_crumble)
{
    Stage *stage = stage_hall(1, (Rules){.variants = {[VARIANT_CRUMBLE] = EVERY_SEAT}});
    for (int column = 0; column < 40; column++) {
        blast(stage, (float)(column * TILE_SIZE), HALL_FLOOR, 100);
    }
    assert_false(is_solid(stage, 1000, HALL_FLOOR + 10));
    assert_true(is_solid(stage, 96, HALL_FLOOR + 10));
    assert_true(is_solid(stage, stage_find(stage, ENTITY_PAD)->body.position.x, HALL_FLOOR + 10));
}

TEST(a_mole_tunnels)
{
    Stage *stage = hall_of(MATERIAL_SOFT, (CellRange){15, 0, 17, 11}, 1);
    const Entity *mole = stage_fly(stage, 0, SHIP_MOLE, vec2(920, 400));
    stage_play(stage, BUTTON_DASH, 24);
    assert_near(mole->body.position.x, 920 + 24 * 13, 1);
}

TEST(volatile_rock_goes_up_in_a_chain_that_kills_for_whoever_lit_it)
{
    Stage *stage = hall_of(MATERIAL_VOLATILE, (CellRange){10, 5, 30, 5}, 2);
    stage_stand(stage, 1, 29, 4);
    blast(stage, 650, 350, 20);
    const Event *kill = stage_await(stage, EVENT_KILL, SECONDS(4));
    assert_non_null(kill);
    assert_int_equal(kill->other, 0);
    assert_int_equal(kill->subject, WEAPON_BLAST);
    assert_false(is_solid(stage, 1300, 350));
}

TEST(feet_slide_on_ice_and_no_hook_holds)
{
    Stage *stage = hall_of(MATERIAL_ICE, (CellRange){10, 5, 30, 5}, 1);
    Entity *pilot = stage_stand(stage, 0, 15, 4);
    pilot->body.velocity.x = 6;
    stage_play(stage, 0, 10);
    assert_near(pilot->body.velocity.x, 6 - 10 * 0.156f, 0.01f);
    stage_stand(stage, 0, 15, 11)->body.position.y = 600;
    stage->frame.inputs[0].buttons = BUTTON_HOOK | BUTTON_UP;
    assert_null(stage_await(stage, EVENT_HOOK_CAUGHT, 20));
}

TEST(bouncy_rock_throws_back_pilots_and_shots)
{
    Stage *stage = hall_of(MATERIAL_BOUNCY, (CellRange){10, 11, 30, 11}, 1);
    const Entity *pilot = stage_put(stage, 0, 1000, 400);
    stage_play(stage, 0, 22);
    assert_true(pilot->body.velocity.y < -18);
    stage->frame.inputs[0].buttons = BUTTON_FIRE | BUTTON_DOWN;
    assert_non_null(stage_await(stage, EVENT_SHOT_BOUNCED, 20));
}

TEST(water_floats_a_pilot_who_can_jump_from_it_and_slows_shots)
{
    Stage *stage =
        hall_with((Placement){ENTITY_WATER, {640, 500}, .width = 1000, .height = 268}, 1);
    const Entity *pilot = stage_stand(stage, 0, 12, 11);
    stage_play(stage, BUTTON_FIRE, 1);
    stage_play(stage, 0, 20);
    assert_near(vec2_length(stage_scene(stage)->shots[0].velocity), 21 * 0.3226f, 0.05f);
    stage_play(stage, 0, SECONDS(2));
    assert_near(pilot->body.position.y, 500, 10);
    stage_play(stage, BUTTON_JUMP, 15);
    assert_true(pilot->body.position.y < 500 - 2 * TILE_SIZE + 10);
}

TEST(lava_kills_and_rises_on_its_tide)
{
    Stage *stage = hall_with(
        (Placement){ENTITY_LAVA, {640, HALL_FLOOR}, .width = 1000, .height = 64, .amount = 100}, 1);
    stage_stand(stage, 0, 15, 11);
    const Event *kill = stage_await(stage, EVENT_KILL, TIDE_TICKS);
    assert_non_null(kill);
    assert_int_equal(kill->subject, WEAPON_LAVA);
    /* It starts to rise at 15 s, and takes 10 to go 100. A pilot's middle is 28 up. */
    assert_in_range(stage->zone.tick, SECONDS(17.8), SECONDS(17.8) + 2);
}

TEST(wind_and_gravity_push_ships_pilots_and_shots)
{
    for (EntityKind kind = ENTITY_WIND; kind <= ENTITY_GRAVITY; kind++) {
        Stage *stage = hall_with(
            (Placement){
                kind, {640, 0}, .width = 1400, .height = HALL_FLOOR, .direction = DIRECTION_UP},
            2);
        const Entity *pilot = stage_stand(stage, 0, 12, 11);
        const Entity *ship = stage_fly(stage, 1, SHIP_DART, vec2(1800, 600));
        stage_play(stage, BUTTON_FIRE, 1);
        stage_play(stage, 0, 20);
        assert_true(pilot->body.position.y < HALL_STANDING - TILE_SIZE);
        assert_true(ship->body.velocity.y < -2);
        assert_true(stage_scene(stage)->shots[0].velocity.y < -2);
    }
}

TEST(a_stalactite_shakes_loose_over_someone_and_crushes_them)
{
    Stage *stage = hall_with((Placement){ENTITY_STALACTITE, .position = {960, 400}}, 1);
    assert_null(stage_await(stage, EVENT_LOOSENED, SECONDS(1)));
    stage_stand(stage, 0, 15, 11);
    const Event *kill = stage_await(stage, EVENT_KILL, SECONDS(1));
    assert_non_null(kill);
    assert_int_equal(kill->subject, WEAPON_ROCK);
}

TEST(a_boulder_that_is_knocked_onto_a_rival_is_the_knockers_kill)
{
    Stage *stage = hall_with((Placement){ENTITY_BOULDER, .position = {960, 704}}, 2);
    Entity *boulder = stage_find(stage, ENTITY_BOULDER);
    stage_stand(stage, 1, 17, 11);
    stage_hurt(stage, boulder, 1, 0);
    boulder->body.velocity.x = 12;
    const Event *kill = stage_await(stage, EVENT_KILL, SECONDS(1));
    assert_non_null(kill);
    assert_int_equal(kill->other, 0);
}

TEST(barrels_set_each_other_off)
{
    Draft draft = {0};
    draft_hall(&draft);
    for (int i = 0; i < 4; i++) {
        draft_put(&draft, (Placement){ENTITY_BARREL, .position = {(float)(960 + 128 * i), 704}});
    }
    Stage *stage = stage_from_draft(&draft, 1, NULL);
    stage_hurt(stage, stage_find(stage, ENTITY_BARREL), 10, 0);
    stage_play(stage, 0, 30);
    assert_int_equal(entities_count(&stage->zone.entities, ENTITY_BARREL), 0);
}

TEST(a_teleporter_sends_a_ship_on_at_its_speed)
{
    Stage *stage = hall_with((Placement){ENTITY_TELEPORT, {960, 400}, .end = {2000, 100}}, 1);
    Entity *ship = stage_fly(stage, 0, SHIP_DART, vec2(900, 432));
    ship->body.velocity.x = 10;
    assert_non_null(stage_await(stage, EVENT_TELEPORT, 10));
    assert_near(ship->body.position.x, 2032, 0);
    assert_true(ship->body.velocity.x > 9);
}

TEST(springs_and_spikes_act_the_way_that_they_point)
{
    for (EntityKind kind = ENTITY_SPRING; kind <= ENTITY_SPIKES; kind++) {
        Stage *stage = hall_with((Placement){kind, {960, 704}, .direction = DIRECTION_LEFT}, 1);
        const Entity *pilot = stage_stand(stage, 0, 14, 11);
        stage->frame.inputs[0].buttons = BUTTON_RIGHT;
        assert_non_null(stage_await(stage, kind == ENTITY_SPRING ? EVENT_SPRING : EVENT_HIT, 20));
        assert_true(pilot->body.velocity.x <= -16);
    }
}

TEST(a_rock_that_was_set_moving_is_not_the_kill_of_a_seats_next_occupant)
{
    for (EntityKind kind = ENTITY_STALACTITE; kind <= ENTITY_BOULDER; kind++) {
        Stage *stage = hall_with((Placement){kind, .position = {960, 100}}, 2);
        stage_find(stage, kind)->body = (Body){{992, 132}, .size = ENTITY_KINDS[kind].size};
        stage_stand(stage, 1, 15, 11);
        stage_hurt(stage, stage_find(stage, kind), 1, 0);
        stage->frame.seated ^= 1;
        stage_play(stage, 0, 1);
        stage->frame.seated ^= 1;
        const Event *kill = stage_await(stage, EVENT_KILL, SECONDS(2));
        assert_non_null(kill);
        assert_int_equal(kill->other, NO_SEAT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rocket_leaves_a_crater_in_soft_rock_and_none_in_hard),
        cmocka_unit_test(a_floor_shot_away_drops_whoever_stands_on_it_and_grows_back_behind_them),
        cmocka_unit_test(a_crumb_that_is_left_hanging_falls),
        cmocka_unit_test(the_ground_under_a_pad_and_a_spawn_stays_under_crumble),
        cmocka_unit_test(a_mole_tunnels),
        cmocka_unit_test(volatile_rock_goes_up_in_a_chain_that_kills_for_whoever_lit_it),
        cmocka_unit_test(feet_slide_on_ice_and_no_hook_holds),
        cmocka_unit_test(bouncy_rock_throws_back_pilots_and_shots),
        cmocka_unit_test(water_floats_a_pilot_who_can_jump_from_it_and_slows_shots),
        cmocka_unit_test(lava_kills_and_rises_on_its_tide),
        cmocka_unit_test(wind_and_gravity_push_ships_pilots_and_shots),
        cmocka_unit_test(a_stalactite_shakes_loose_over_someone_and_crushes_them),
        cmocka_unit_test(a_boulder_that_is_knocked_onto_a_rival_is_the_knockers_kill),
        cmocka_unit_test(barrels_set_each_other_off),
        cmocka_unit_test(a_teleporter_sends_a_ship_on_at_its_speed),
        cmocka_unit_test(springs_and_spikes_act_the_way_that_they_point),
        cmocka_unit_test(a_rock_that_was_set_moving_is_not_the_kill_of_a_seats_next_occupant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
