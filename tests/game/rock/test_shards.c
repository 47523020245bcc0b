/* Seeded properties of rock under any sequence of craters and regrowth. */
#include "game/physics/motion.h"
#include "game/physics/sight.h"
#include "game/rock/craters.h"
#include "game/step.h"
#include "support/check.h"
#include "support/stage.h"

enum {
    SEEDS = 12
};

/* Odd seeds play under crumble. Rock grows back twenty times as fast as usual. */
static Stage *stage_numbered(int seed, int players)
{
    Rules rules = {.seed = (uint64_t)seed};
    rules.variants[VARIANT_CRUMBLE] = seed % 2 ? EVERY_SEAT : 0;
    Stage *stage = stage_wild((LevelKind)(seed % 3), players, rules);
    stage->zone.rules.tuning.regrowth_ticks /= 20;
    return stage;
}

static Vec2 anywhere(const Stage *stage, Rng *rng)
{
    const Rect bounds = rect_grow(stage->level.bounds, -1);
    const float x = rng_between(rng, bounds.min.x, bounds.max.x);
    return vec2(x, rng_between(rng, bounds.min.y, bounds.max.y));
}

static void blast_somewhere(Stage *stage, Rng *rng)
{
    const Step step = step_for(&stage->zone, &stage->level);
    const Vec2 centre = anywhere(stage, rng);
    rock_break(&step, (Circle){centre, rng_between(rng, 10, 130)}, NO_SEAT);
}

static bool is_in_broken_shard(const Stage *stage, Vec2 point)
{
    for (int shard = 0; shard < stage->level.shards.count; shard++) {
        if (shard_is_broken(&stage->zone.broken, shard)) {
            const Triangle outline = shard_outline(&stage->level.shards, shard);
            if (triangle_contains(&outline, point)) {
                return true;
            }
        }
    }
    return false;
}

/* The definition, by a plain scan: in the author's triangle or tile, and not in a broken shard. */
static bool is_rock(const Stage *stage, Vec2 point)
{
    const Level *level = &stage->level;
    const bool all_soft = stage->zone.broken.all_soft;
    const bool broken = is_in_broken_shard(stage, point);
    for (int i = 0; i < level->world.triangle_count; i++) {
        if (triangle_contains(&level->world.triangles[i], point) &&
            !(broken && material_breaks(level->world.materials[i], all_soft))) {
            return true;
        }
    }
    const int column = tile_index(point.x);
    const int row = tile_index(point.y);
    return tilemap_solid(&level->tiles, column, row) &&
           !(broken && material_breaks(level->tiles.materials[row * level->tiles.columns + column],
                                       all_soft));
}

/* Whether the scan says the same all round a point, which is then not on an edge. */
static bool is_clearly(const Stage *stage, Vec2 point, bool rock)
{
    static const Vec2 AROUND[] = {{0, 0}, {1, 0.3f}, {-0.3f, 1}, {-1, -0.3f}, {0.3f, -1}};
    for (int i = 0; i < COUNT_OF(AROUND); i++) {
        if (is_rock(stage, vec2_add(point, AROUND[i])) != rock) {
            return false;
        }
    }
    return true;
}

static Solids rock_only(const Stage *stage)
{
    Solids solids = stage_solids(stage);
    solids.ignored_kinds = ~(KindSet)0;
    return solids;
}

static void assert_ray_agrees(const Stage *stage, Vec2 from, Vec2 move)
{
    enum {
        SAMPLES = 12
    };
    const Solids solids = rock_only(stage);
    const Hit hit = solids_ray(&solids, from, move);
    for (int i = 0; i < SAMPLES; i++) {
        assert_false(is_clearly(stage, vec2_along(from, move, hit.t * (float)i / SAMPLES), true));
    }
    /* Rock thinner than the scan's margin can stop it, so the point query, which the scan checks,
     * is asked. */
    assert_true(!hit.blocked ||
                solids_overlap_circle(&solids, (Circle){vec2_along(from, move, hit.t), 1}));
}

TEST(queries_agree_with_a_scan_of_the_live_shards_and_sight_is_symmetric)
{
    int regrown = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Stage *stage = stage_numbered(seed, 0);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int round = 0; round < 60; round++) {
            blast_somewhere(stage, &rng);
            blast_somewhere(stage, &rng);
            stage_play(stage, 0, 2);
            const Solids solids = rock_only(stage);
            for (int i = 0; i < 6; i++) {
                const Vec2 point = anywhere(stage, &rng);
                const Vec2 other = anywhere(stage, &rng);
                const bool solid = solids_overlap_circle(&solids, (Circle){point, 0.1f});
                assert_false(is_clearly(stage, point, !solid));
                assert_int_equal(sight_is_clear(&solids, point, other),
                                 sight_is_clear(&solids, other, point));
                if (!solid && i == 0) {
                    assert_ray_agrees(stage, point, vec2_sub(other, point));
                }
            }
        }
        assert_true(stage->zone.broken.broken_count > 0);
        regrown += stage->zone.shards_broken - stage->zone.broken.broken_count;
    }
    assert_true(regrown > 1000);
}

TEST(nobody_is_left_inside_rock)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Stage *stage = stage_numbered(seed, MAX_SEATS);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int tick = 0; tick < 1000; tick++) {
            if (tick % 5 == 0) {
                blast_somewhere(stage, &rng);
            }
            stage_stir(stage, &rng);
            const Solids solids = stage_solids(stage);
            for (int slot = 0; slot < stage->zone.entities.count; slot++) {
                const Entity *entity = &stage->zone.entities.slots[slot];
                if (entity_present(entity) && kind_is(entity->kind, KIND_MOBILE) &&
                    body_is_stuck(&entity->body, kind_is(entity->kind, KIND_ROUND), &solids)) {
                    fail_msg("seed %d, tick %d: kind %d is in a solid", seed, tick, entity->kind);
                }
            }
        }
    }
}

TEST(guesses_break_nothing_and_rewinding_across_craters_gives_the_same_rock)
{
    static Stage saved;
    for (int seed = 0; seed < SEEDS; seed++) {
        Stage *stage = stage_numbered(seed, MAX_SEATS);
        saved = *stage;
        Hash hashes[3];
        for (int pass = 0; pass < 3; pass++) {
            *stage = saved;
            stage->frame.tentative = pass == 1;
            Rng rng = rng_seeded((uint64_t)seed);
            for (int tick = 0; tick < 300; tick++) {
                stage_stir(stage, &rng);
            }
            hashes[pass] = zone_hash(&stage->zone);
            assert_int_equal(stage->zone.shards_broken == 0, pass == 1);
        }
        assert_int_equal(hashes[0], hashes[2]);
    }
}

/* A bot asks this of foam, which can stand in any level. */
TEST(a_level_with_no_shards_has_no_piece_near)
{
    static const BrokenShards WHOLE;
    const Vec2 found = shard_piece_near(&(ShardMap){0}, &WHOLE, vec2(100, 200));
    assert_near(found.x, 100, 0);
    assert_near(found.y, 200, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_with_no_shards_has_no_piece_near),
        cmocka_unit_test(queries_agree_with_a_scan_of_the_live_shards_and_sight_is_symmetric),
        cmocka_unit_test(nobody_is_left_inside_rock),
        cmocka_unit_test(guesses_break_nothing_and_rewinding_across_craters_gives_the_same_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
