/* Seeded properties of the whole simulation, under random input in every mode and kind of level. */
#include "game/physics/motion.h"
#include "support/check.h"
#include "support/stage.h"

enum {
    LEVEL_KINDS = LEVEL_MIXED + 1,
    PAIRINGS = LEVEL_KINDS * MODE_COUNT
};

/* The first PAIRINGS seeds give each mode on each kind of level; the next give them with teams. */
static Stage *stage_numbered(int seed)
{
    const Rules rules = {
        .mode = (Mode)(seed % MODE_COUNT), .teams = seed / PAIRINGS % 2, .seed = (uint64_t)seed};
    return stage_at_random((LevelKind)(seed % LEVEL_KINDS), MAX_SEATS, rules);
}

static void assert_nobody_is_in_a_solid(const Stage *stage, int seed)
{
    const Solids solids = stage_solids(stage);
    for (int slot = 0; slot < stage->zone.entities.count; slot++) {
        const Entity *entity = &stage->zone.entities.slots[slot];
        if (entity_present(entity) && kind_is(entity->kind, KIND_MOBILE) &&
            body_is_stuck(&entity->body, kind_is(entity->kind, KIND_ROUND), &solids)) {
            fail_msg("seed %d, tick %d: kind %d is in a solid at %g, %g", seed, stage->zone.tick,
                     entity->kind, (double)entity->body.position.x,
                     (double)entity->body.position.y);
        }
    }
}

static void assert_shots_are_in_bounds(const Stage *stage)
{
    for (int slot = 0; slot < stage->zone.bullets.count; slot++) {
        assert_true(rect_contains(stage->level.bounds, stage->zone.bullets.slots[slot].position));
    }
}

TEST(nobody_ends_a_tick_inside_a_solid_and_every_weapon_is_fired)
{
    int fired[WEAPON_COUNT] = {0};
    for (int seed = 0; seed < 2 * PAIRINGS; seed++) {
        Stage *stage = stage_numbered(seed);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int tick = 0; tick < 1500; tick++) {
            stage_stir(stage, &rng);
            assert_nobody_is_in_a_solid(stage, seed);
            assert_shots_are_in_bounds(stage);
            for (int i = 0; i < stage->zone.events.count; i++) {
                const Event *event = &stage->zone.events.items[i];
                if (event->kind == EVENT_SHOT) {
                    fired[event->subject]++;
                }
            }
        }
    }
    for (Weapon weapon = 0; weapon < WEAPON_HAZARD; weapon++) {
        assert_true(fired[weapon] > 10);
    }
}

TEST(rewinding_to_a_copy_and_stepping_again_gives_the_same_hash)
{
    static Stage saved;
    for (int seed = 0; seed < PAIRINGS; seed++) {
        Stage *stage = stage_numbered(seed);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int round = 0; round < 4; round++) {
            saved = *stage;
            const Rng saved_rng = rng;
            Hash hashes[2];
            for (int pass = 0; pass < 2; pass++) {
                *stage = saved;
                rng = saved_rng;
                for (int tick = 0; tick < 100; tick++) {
                    stage_stir(stage, &rng);
                }
                hashes[pass] = zone_hash(&stage->zone);
            }
            assert_int_equal(hashes[0], hashes[1]);
            assert_int_not_equal(hashes[0], zone_hash(&saved.zone));
        }
    }
}

static void assert_nothing_was_decided(const Zone *before, const Zone *after)
{
    assert_int_equal(after->phase, before->phase);
    assert_int_equal(after->keycards, before->keycards);
    assert_int_equal(after->checkpoint, before->checkpoint);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Tally *was = &before->players[seat].tally;
        const Tally *is = &after->players[seat].tally;
        assert_int_equal(is->score, was->score);
        assert_int_equal(is->deaths, was->deaths);
        assert_int_equal(is->revives, was->revives);
        assert_int_equal(is->guards, was->guards);
        assert_int_equal(after->players[seat].core.slot,
                         before->players[seat].core.slot * (after->players[seat].core.slot != 0));
    }
    assert_int_equal(entities_count(&after->entities, ENTITY_GENERATOR),
                     entities_count(&before->entities, ENTITY_GENERATOR));
}

TEST(tentative_ticks_decide_nothing)
{
    static Stage saved;
    for (int seed = 0; seed < PAIRINGS; seed++) {
        Stage *stage = stage_numbered(seed);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int round = 0; round < 5; round++) {
            for (int tick = 0; tick < 200; tick++) {
                stage->frame.tentative = tick >= 100;
                if (tick == 100) {
                    saved = *stage;
                }
                stage_stir(stage, &rng);
            }
            assert_nothing_was_decided(&saved.zone, &stage->zone);
            *stage = saved;
        }
    }
}

static void assert_scene_is_tidy(const Scene *scene)
{
    for (int i = 0; i < scene->thing_count; i++) {
        const Thing *thing = &scene->things[i];
        assert_true(i == 0 || thing->id > scene->things[i - 1].id);
        assert_near(thing->health, 0.5f, 0.5f);
        assert_near(thing->progress, 0.5f, 0.5f);
    }
    for (int i = 0; i < scene->shot_count; i++) {
        assert_true(i == 0 || scene->shots[i].id > scene->shots[i - 1].id);
        assert_near(scene->shots[i].progress, 0.5f, 0.5f);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const SceneSeat *shown = &scene->seats[seat];
        assert_true(shown->tally.hits <= shown->tally.shots);
        assert_in_range(shown->ammo, shown->weapon != WEAPON_PULSE,
                        USUAL.weapons[shown->weapon].ammo);
        assert_true(shown->thing_id == 0 || scene_find_thing(scene, shown->thing_id));
    }
    assert_near(scene->boss.warning, 0.5f, 0.5f);
}

TEST(scenes_keep_their_promises)
{
    for (int seed = 0; seed < PAIRINGS; seed++) {
        Stage *stage = stage_numbered(seed);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int tick = 0; tick < 600; tick++) {
            stage_stir(stage, &rng);
            if (tick % 10 == 0) {
                assert_scene_is_tidy(stage_scene(stage));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_ends_a_tick_inside_a_solid_and_every_weapon_is_fired),
        cmocka_unit_test(rewinding_to_a_copy_and_stepping_again_gives_the_same_hash),
        cmocka_unit_test(tentative_ticks_decide_nothing),
        cmocka_unit_test(scenes_keep_their_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
