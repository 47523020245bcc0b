#include "game/entities/bosses/boss.h"
#include "game/entities/ditch.h"
#include "game/entities/guards/guards.h"
#include "game/step.h"
#include "support/check.h"
#include "support/driver.h"

static const EntityKind BOSSES[] = {ENTITY_CRAB, ENTITY_WORM, ENTITY_BOSS};

static Stage *stage;
static Entity *boss;

static void face(EntityKind kind, int players, Rules rules)
{
    Draft draft = {0};
    draft_lair(&draft, kind);
    rules.mode = MODE_RAID;
    stage = stage_from_draft(&draft, players, &rules);
    boss = stage_find(stage, kind);
}

/* The pilot cannot be hurt, so that it stays where it is put. */
static void face_alone(EntityKind kind)
{
    face(kind, 1, (Rules){0});
    stage_stand(stage, 0, 11, 9);
    stage->zone.players[0].protected_ticks = SECONDS(600);
    assert_non_null(stage_await(stage, EVENT_BOSS_WARNING, SECONDS(3)));
}

static bool shots_hurt(void)
{
    const int health = boss->health;
    stage_hurt(stage, boss, HEALTH_PER_PIP, 0);
    return boss->health < health;
}

TEST(each_turns_shots_until_it_overheats_and_then_shuts_again)
{
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        face_alone(BOSSES[i]);
        for (int slot = 0; slot < stage->zone.entities.count; slot++) {
            Entity *barrel = &stage->zone.entities.slots[slot];
            if (barrel->kind == ENTITY_BARREL) {
                const Step step = step_for(&stage->zone, &stage->level);
                entity_hide(&step, barrel, NEVER);
            }
        }
        assert_false(shots_hurt());
        assert_null(stage_await(stage, EVENT_BOSS_OPENED, SECONDS(15)));
        assert_int_equal(stage_await(stage, EVENT_BOSS_OPENED, SECONDS(40))->seat, NO_SEAT);
        assert_true(shots_hurt());
        assert_non_null(stage_await(stage, EVENT_BOSS_WARNING, SECONDS(8)));
        assert_false(shots_hurt());
    }
}

TEST(the_crab_is_prised_open_by_a_hook_once_it_is_winded)
{
    face_alone(ENTITY_CRAB);
    assert_false(hook_can_catch(&stage->zone, player_body(&stage->zone, 0), boss));
    for (int tick = 0; !crab_takes_hook(boss); tick++) {
        assert_true(tick < SECONDS(10));
        stage_play(stage, 0, 1);
    }
    stage_put(stage, 0, boss->body.position.x + 4 * TILE_SIZE, boss->body.position.y);
    stage_play(stage, BUTTON_LEFT, 1);
    stage->frame.inputs[0].buttons = BUTTON_HOOK;
    assert_int_equal(stage_await(stage, EVENT_BOSS_OPENED, SECONDS(2))->seat, 0);
    assert_true(shots_hurt());
    assert_int_equal(player_body(&stage->zone, 0)->kind, ENTITY_PILOT);
}

TEST(the_crab_does_not_take_a_seam_in_its_floor_for_an_edge)
{
    face_alone(ENTITY_CRAB);
    stage_put(stage, 0, 2 * TILE_SIZE, 9.5f * TILE_SIZE);
    stage->zone.players[0].protected_ticks = SECONDS(600);
    const float seam = 12 * TILE_SIZE + boss->body.size.x / 2;
    boss->body.position.x = seam;
    assert_non_null(stage_await(stage, EVENT_BOUNCE, SECONDS(10)));
    assert_true(boss->body.position.x < seam - 8 * TILE_SIZE);
}

TEST(the_worm_chokes_on_a_barrel_beside_its_prey_and_comes_out_to_be_shot)
{
    face(ENTITY_WORM, 1, (Rules){0});
    const Entity *barrel = stage_find(stage, ENTITY_BARREL);
    stage_put(stage, 0, barrel->body.position.x + 30, barrel->body.position.y - 8);
    stage->zone.players[0].protected_ticks = SECONDS(600);
    assert_int_equal(stage_await(stage, EVENT_BOSS_OPENED, SECONDS(6))->seat, 0);
    assert_true(barrel->absent);
    stage_play(stage, 0, 30);
    assert_false(boss->body.grounded);
    assert_true(shots_hurt());
}

TEST(the_worms_rings_burst_after_its_head)
{
    face_alone(ENTITY_WORM);
    assert_non_null(stage_find(stage, ENTITY_WORM_RING));
    const Step step = step_for(&stage->zone, &stage->level);
    entity_remove(&step, boss);
    stage_play(stage, 0, SECONDS(2));
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        assert_int_not_equal(stage->zone.entities.slots[slot].kind, ENTITY_WORM_RING);
    }
}

TEST(the_crown_sends_out_a_fighter_and_a_ditched_ship_breaks_its_shield)
{
    face_alone(ENTITY_BOSS);
    stage_play(stage, 0, SECONDS(3));
    assert_int_equal(guards_spawned(&stage->zone), 1);
    const Step step = step_for(&stage->zone, &stage->level);
    Entity *ship =
        entity_spawn(&step, ENTITY_SHIP, vec2_add(boss->body.position, vec2(-130, 0)), 0);
    ditch_launch(&step, ship, 0, vec2(1, 0));
    assert_int_equal(stage_await(stage, EVENT_BOSS_OPENED, 30)->seat, 0);
    assert_true(shots_hurt());
}

TEST(two_hard_bots_beat_each_by_its_weakness)
{
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        face(BOSSES[i], 2, (Rules){.lives = 5});
        driver_seat(stage, 2, SKILL_HARD);
        int broken = 0;
        while (stage->zone.phase != PHASE_OVER && stage->zone.tick < SECONDS(180)) {
            driver_step(stage);
            for (int event = 0; event < stage->zone.events.count; event++) {
                const Event *opening = &stage->zone.events.items[event];
                broken += opening->kind == EVENT_BOSS_OPENED && opening->seat != NO_SEAT;
            }
        }
        assert_true(stage->zone.mission_won);
        assert_true(broken >= BOSS_STAGES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_turns_shots_until_it_overheats_and_then_shuts_again),
        cmocka_unit_test(the_crab_is_prised_open_by_a_hook_once_it_is_winded),
        cmocka_unit_test(the_crab_does_not_take_a_seam_in_its_floor_for_an_edge),
        cmocka_unit_test(the_worm_chokes_on_a_barrel_beside_its_prey_and_comes_out_to_be_shot),
        cmocka_unit_test(the_worms_rings_burst_after_its_head),
        cmocka_unit_test(the_crown_sends_out_a_fighter_and_a_ditched_ship_breaks_its_shield),
        cmocka_unit_test(two_hard_bots_beat_each_by_its_weakness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
