#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/check_findings.h"
#include "formats/random/arena.h"
#include "formats/random/plan.h"
#include "game/modes/modes.h"
#include "support/check.h"

enum {
    SEEDS = 30
};

static Level made(LevelKind kind, uint64_t seed)
{
    Level level;
    Diagnostics diagnostics = {0};
    if (!arena_make(&level, kind, seed, &diagnostics) || diagnostics.warning_count > 0) {
        fail_msg("%s %" PRIu64 ": %s%s", level_kind_name(kind), seed, diagnostics.error.text,
                 diagnostics.warnings[0].text);
    }
    return level;
}

/* These change with the pieces or the steps, but never with the machine or the compiler. */
TEST(one_seed_gives_one_arena)
{
    static const struct {
        LevelKind kind;
        uint64_t seed;
        Hash hash;
    } PINNED[] = {
        {LEVEL_AIR, 1, 0xa997a598e71a4b68u},   {LEVEL_AIR, 16, 0xdbba269176dfa323u},
        {LEVEL_FOOT, 2, 0x7f5acac801919b77u},  {LEVEL_FOOT, UINT64_MAX, 0xec1c577a6efe030cu},
        {LEVEL_MIXED, 3, 0x64f7aece805d2108u}, {LEVEL_MIXED, 1000, 0x024b407e1c2b17a0u},
    };
    for (int i = 0; i < COUNT_OF(PINNED); i++) {
        Level level = made(PINNED[i].kind, PINNED[i].seed);
        assert_int_equal(level.hash, PINNED[i].hash);
        level_free(&level);
    }
}

/* Whether the mirror, or a half turn, takes every spawn and pickup to one of its own sort. */
static bool is_fair(const Level *level, bool turned)
{
    bool fair = true;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *one = &level->placements[i];
        const Vec2 centre = rect_centre(placement_footprint(one));
        const Vec2 image = {level->bounds.max.x - centre.x,
                            turned ? level->bounds.max.y - centre.y : centre.y};
        bool matched = false;
        for (int j = 0; j < level->placement_count; j++) {
            const Placement *other = &level->placements[j];
            matched |= other->kind == one->kind && other->variant == one->variant &&
                       vec2_distance(rect_centre(placement_footprint(other)), image) == 0;
        }
        fair &= matched;
    }
    return fair;
}

static void check_arena(const Level *level, LevelKind kind)
{
    const Vec2 size = rect_size(level->bounds);
    assert_int_equal(level->kind, kind);
    assert_in_range((int)size.x, 26 * TILE_SIZE, 44 * TILE_SIZE);
    assert_in_range((int)size.y, 16 * TILE_SIZE, 24 * TILE_SIZE);
    assert_int_equal(level_count(level, ENTITY_SPAWN), MAX_SEATS);
    assert_true(is_fair(level, false) || is_fair(level, true));
    assert_true(level->shards.has_all_rock);
    assert_true(level->info.name[0] && level->info.description[0]);
    assert_int_equal(level_offers(level, MODE_HEIST), kind == LEVEL_MIXED);
}

TEST(every_arena_is_fair_and_passes_the_check)
{
    for (LevelKind kind = LEVEL_AIR; kind <= LEVEL_MIXED; kind++) {
        Hash last = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Level level = made(kind, seed);
            const Findings findings = check_findings(&level);
            if (findings.count > 0) {
                fail_msg("%s %" PRIu64 ": something %s", level_kind_name(kind), seed,
                         findings.items[0].fault);
            }
            check_arena(&level, kind);
            assert_int_not_equal(level.hash, last);
            last = level.hash;
            free(findings.items);
            level_free(&level);
        }
    }
}

TEST(every_piece_is_a_rectangle)
{
    const PieceSet sets[] = {BUILT_LANDMARKS, BUILT_WINGS, BUILT_YARDS, BUILT_ISLETS,
                             AIR_LANDMARKS,   AIR_SPURS,   AIR_ISLANDS};
    for (int set = 0; set < COUNT_OF(sets); set++) {
        for (int i = 0; i < sets[set].count; i++) {
            const Piece *piece = &sets[set].pieces[i];
            for (int row = 0; row < piece_height(piece); row++) {
                assert_int_equal(strlen(piece->rows[row]), piece_width(piece));
            }
            assert_true(!piece->turns || (piece->depth == FLOATS && piece_height(piece) % 2 == 1));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_seed_gives_one_arena),
        cmocka_unit_test(every_arena_is_fair_and_passes_the_check),
        cmocka_unit_test(every_piece_is_a_rectangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
