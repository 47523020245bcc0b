#include "game/entities/guards/guards.h"
#include "game/modes/modes.h"
#include "game/modes/revival.h"
#include "game/survival/rewards.h"
#include "game/survival/rifts.h"
#include "game/survival/survival.h"
#include "game/survival/waves.h"
#include "support/bout.h"
#include "support/check.h"
#include "support/hall.h"

static const Vec2 RIFT = {30 * TILE_SIZE, 11 * TILE_SIZE};

static Stage *arena(int players, int lives)
{
    Draft draft = {0};
    draft_hall(&draft);
    draft_put(&draft, (Placement){ENTITY_RIFT, .position = RIFT});
    for (int column = 9; column < 20; column += 4) {
        draft_put(&draft,
                  (Placement){ENTITY_SPAWN, .position = {TILE_SIZE * (float)column, RIFT.y}});
    }
    return stage_from_draft(&draft, players, &(Rules){MODE_SURVIVAL, .lives = lives});
}

/* Destroys each guard as it comes, and returns how many that was. */
static int clear_wave(Stage *stage)
{
    int destroyed = 0;
    while (stage_count_events(stage, EVENT_WAVE_CLEARED) == 0 || destroyed == 0) {
        assert_int_equal(stage->zone.phase, PHASE_PLAY);
        for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
            Entity *guard = &stage->zone.entities.slots[slot];
            if (kind_is(guard->kind, KIND_WATCHFUL)) {
                stage_hurt(stage, guard, guard->health, 0);
                destroyed++;
            }
        }
        stage_play(stage, 0, 1);
    }
    return destroyed;
}

static Entity *reward_numbered(Stage *stage, int number)
{
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        if (stage->zone.entities.slots[slot].kind == ENTITY_REWARD && number-- == 0) {
            return &stage->zone.entities.slots[slot];
        }
    }
    return NULL;
}

static void go_to(Stage *stage, int seat, const Entity *reward)
{
    assert_non_null(reward);
    stage_put(stage, seat, reward->body.position.x, HALL_STANDING);
    stage_play(stage, 0, 2);
}

TEST(only_a_level_with_a_rift_is_offered_though_any_can_be_played)
{
    const Level *level = &arena(1, 1)->level;
    assert_int_equal(level_usual_mode(level), MODE_SURVIVAL);
    assert_false(level_offers(level, MODE_DEATHMATCH));
    Stage *stage = stage_hall(1, rules_default(MODE_SURVIVAL));
    assert_false(level_offers(&stage->level, MODE_SURVIVAL));
    assert_int_equal(clear_wave(stage), wave_size(1, 1));
}

TEST(a_rift_warns_before_anything_comes_through)
{
    Stage *stage = arena(1, 1);
    const Event *opened = stage_await(stage, EVENT_RIFT_OPENED, FIRST_BREATHER_TICKS + 2);
    assert_non_null(opened);
    assert_near(opened->position.x, RIFT.x + TILE_SIZE / 2.0f, 0);
    stage_play(stage, 0, RIFT_WARNING_TICKS - 1);
    assert_int_equal(guards_spawned(&stage->zone), 0);
    stage_play(stage, 0, 1);
    assert_int_equal(guards_spawned(&stage->zone), 1);
    assert_int_equal(stage_scene(stage)->waves.left, wave_size(1, 1));
}

TEST(waves_rise_and_no_two_of_a_lap_are_alike)
{
    KindSet kinds[WAVE_ROWS + 1] = {0};
    for (int wave = 1; wave <= WAVE_ROWS; wave++) {
        for (int number = 0; number < MOST_SQUAD_KINDS; number++) {
            kinds[wave] |= KIND_BIT(wave_squad(wave, number, 1, LEVEL_MIXED).kind);
            assert_false(kind_is(wave_squad(wave, number, 1, LEVEL_AIR).kind, KIND_ON_FLOOR));
            assert_int_not_equal(wave_squad(wave, number, 1, LEVEL_FOOT).kind, ENTITY_FIGHTER);
        }
        for (int other = 1; other < wave; other++) {
            assert_true(kinds[other] != kinds[wave] ||
                        wave_info(other)->variants != wave_info(wave)->variants);
        }
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
            assert_false(wave_info(wave)->variants & VARIANT_BIT(variant) &&
                         VARIANTS[variant].tune);
        }
        assert_true(wave_size(wave + WAVE_ROWS, 1) > wave_size(wave, 1));
        assert_true(wave_size(wave, 2) > wave_size(wave, 1));
    }
}

TEST(a_blow_grows_with_the_waves)
{
    Stage *stage = arena(1, 1);
    assert_int_equal(survival_damage(&stage->zone, 10), 4);
    stage->zone.waves.cleared = 4;
    assert_int_equal(survival_damage(&stage->zone, 10), 10);
    assert_int_equal(survival_damage(&stage_hall(1, (Rules){.mode = MODE_RAID})->zone, 10), 10);
}

TEST(a_blackout_lasts_as_long_as_its_wave)
{
    Stage *stage = arena(1, 1);
    stage->zone.waves.cleared = 4;
    assert_non_null(stage_await(stage, EVENT_WAVE_BEGUN, BREATHER_TICKS));
    assert_true(rules_have(&stage->zone.rules, VARIANT_DARKNESS, 0));
    clear_wave(stage);
    assert_false(rules_have(&stage->zone.rules, VARIANT_DARKNESS, 0));
}

TEST(a_cleared_wave_heals_the_living_and_brings_back_whoever_is_out)
{
    Stage *stage = arena(2, 1);
    stage_put(stage, 0, 100, HALL_STANDING)->health = 1;
    stage_put(stage, 1, 600, HALL_STANDING);
    stage_play(stage, 0, 1);
    stage_destroy(stage, 1, NO_SEAT);
    assert_int_equal(clear_wave(stage), wave_size(1, 2));
    assert_int_equal(stage->zone.players[1].respawn_ticks, 1);
    stage_play(stage, 0, 1);
    const Scene *scene = stage_scene(stage);
    assert_int_equal(scene->seats[0].health, scene->seats[0].full_health);
    assert_int_equal(scene->seats[1].status, STATUS_ON_FOOT);
    assert_int_equal(scene->seats[1].tally.lives, 1);
    assert_int_equal(scene_wave_reached(scene), 1);
}

TEST(a_friend_revives_and_the_match_ends_when_all_are_out)
{
    Stage *stage = arena(2, 1);
    stage_put(stage, 0, 100, HALL_STANDING);
    stage_put(stage, 1, 150, HALL_STANDING);
    stage_play(stage, 0, 1);
    stage_destroy(stage, 1, NO_SEAT);
    assert_non_null(stage_await(stage, EVENT_REVIVED, REVIVE_TICKS + 2));
    stage_destroy(stage, 0, NO_SEAT);
    stage_destroy(stage, 1, NO_SEAT);
    stage_play(stage, 0, 1);
    assert_int_equal(stage->zone.phase, PHASE_OVER);
}

TEST(each_player_takes_one_reward_and_then_the_wave_comes_sooner)
{
    Stage *stage = arena(2, 1);
    clear_wave(stage);
    stage_play(stage, 0, SECONDS(2));
    assert_true(reward_numbered(stage, 2) && !reward_numbered(stage, 3));
    reward_numbered(stage, 0)->variant = REWARD_ARMOUR;
    reward_numbered(stage, 1)->variant = REWARD_LIFE;
    go_to(stage, 0, reward_numbered(stage, 0));
    go_to(stage, 0, reward_numbered(stage, 1));
    assert_int_equal(rules_seats_under(&stage->zone.rules, VARIANT_ARMOUR), 1);
    assert_int_equal(stage->zone.players[0].tally.lives, 1);
    go_to(stage, 1, reward_numbered(stage, 1));
    assert_int_equal(stage->zone.players[1].tally.lives, 2);
    assert_non_null(stage_await(stage, EVENT_WAVE_BEGUN, HURRIED_BREATHER_TICKS));
    assert_null(reward_numbered(stage, 0));
    stage->frame.seated = 2;
    stage_play(stage, 0, 1);
    assert_int_equal(rules_seats_under(&stage->zone.rules, VARIANT_ARMOUR), 0);
}

TEST(guards_who_get_nowhere_are_sent_again_as_wasps)
{
    Stage *stage = arena(1, 1);
    stage->zone.players[0].protected_ticks = SECONDS(60);
    while (!stage->zone.waves.stalled && stage->zone.tick < 2 * STALEMATE_TICKS) {
        stage_play(stage, 0, 1);
    }
    assert_int_equal(stage_scene(stage)->waves.left, wave_size(1, 1));
    const Event *spawn = stage_await(stage, EVENT_SPAWN, SECONDS(2));
    assert_true(spawn && spawn->subject == ENTITY_WASP);
}

TEST(a_bot_clears_waves_and_takes_rewards)
{
    Bout bout = bout_timed(1, SKILL_HARD, 70, 1);
    bout.rules.mode = MODE_SURVIVAL;
    const Stage *stage = arena(1, 1);
    const BoutResult result = bout_play(&stage->level, &bout);
    assert_true(result.wave >= 3);
    assert_true(result.events[EVENT_PICKUP] >= result.tallies[0].pickups + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_level_with_a_rift_is_offered_though_any_can_be_played),
        cmocka_unit_test(a_rift_warns_before_anything_comes_through),
        cmocka_unit_test(waves_rise_and_no_two_of_a_lap_are_alike),
        cmocka_unit_test(a_blow_grows_with_the_waves),
        cmocka_unit_test(a_blackout_lasts_as_long_as_its_wave),
        cmocka_unit_test(a_cleared_wave_heals_the_living_and_brings_back_whoever_is_out),
        cmocka_unit_test(a_friend_revives_and_the_match_ends_when_all_are_out),
        cmocka_unit_test(each_player_takes_one_reward_and_then_the_wave_comes_sooner),
        cmocka_unit_test(guards_who_get_nowhere_are_sent_again_as_wasps),
        cmocka_unit_test(a_bot_clears_waves_and_takes_rewards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
