/* What loading finds out about a level, and what that may cost. */
#include <stdlib.h>

#include "game/modes/modes.h"
#include "game/player.h"
#include "nav/auto_place.h"
#include "nav/open_space.h"
#include "nav/work.h"
#include "support/check.h"
#include "support/stage.h"

static Diagnostics said;
static Level level;

static bool build(Draft *draft)
{
    said = (Diagnostics){0};
    level_free(&level);
    const bool built = level_build_playable(&level, draft, "zone", &said);
    draft_free(draft);
    return built;
}

static void assert_all_start_between(const char *picture, int left, int right)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        const Stage *stage = stage_in_mode(picture, MAX_SEATS, (Rules){.seed = seed});
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            const int column = tile_index(player_body(&stage->zone, seat)->body.position.x);
            assert_in_range(column, left, right);
        }
    }
}

TEST(spawns_that_are_cut_off_are_not_used)
{
    assert_all_start_between(".........#..#..\n.@.......#@.#@.\n", 0, 8);
    assert_all_start_between("..#..........\n@.#.@...+..@.\n", 3, 12);
    assert_all_start_between("..............\n..............\n..#...........\n..#...........\n"
                             "..#...........\n..#...........\n..#...........\n@.#.@...+...@.\n",
                             3, 13);
}

TEST(a_ship_that_is_walled_in_is_not_used)
{
    Draft draft = {0};
    draft_put_triangle(&draft, vec2(300, -50), vec2(400, 950), vec2(250, 950));
    for (int i = 0; i < 3; i++) {
        draft_put(&draft, (Placement){ENTITY_SPAWN, .position = {50 + 600 * (float)i, 400}});
    }
    assert_true(build(&draft));
    assert_int_equal(level_count(&level, ENTITY_SPAWN), 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(level.placements[i].unusable, i == 0);
    }
}

TEST(a_raid_starts_at_its_only_spawn_wherever_that_is)
{
    const Stage *stage =
        stage_in_mode("...#..........\n@.G#..........\n", 1, (Rules){.mode = MODE_RAID});
    assert_int_equal(tile_index(player_body(&stage->zone, 0)->body.position.x), 0);
}

TEST(a_buried_boss_makes_no_raid)
{
    const Stage *stage = stage_from_picture("....#####\n....#####\n....#####\n@@+.#M###\n", 0);
    assert_contains(level_lacks(&stage->level, MODE_RAID), "inside a wall");
    assert_int_equal(level_usual_mode(&stage->level), MODE_DEATHMATCH);
}

/* Of a 20 by 10 map that is solid but for a space at its top left. */
static int warnings_with_space(int columns, int rows)
{
    Draft draft = {0};
    assert_true(draft_add_tilemap(&draft, 20, 10, (Origin){0}, &said));
    for (int cell = 0; cell < 200; cell++) {
        draft_set_tile(&draft, cell % 20, cell / 20, cell % 20 >= columns || cell / 20 >= rows);
    }
    assert_true(build(&draft));
    return said.warning_count;
}

TEST(a_zone_with_almost_no_room_is_pointed_out)
{
    assert_int_equal(warnings_with_space(2, 10), 1);
    assert_contains(said.warnings[0].text, "almost no room");
    assert_contains(said.warnings[0].text, "2 by 10 tiles, at 0, 0");
    assert_int_equal(warnings_with_space(20, 1), 1);
    assert_int_equal(warnings_with_space(5, 4), 1);
    assert_int_equal(warnings_with_space(14, 6), 0);
}

static int64_t work_with_lifts(int lifts)
{
    Draft draft = {0};
    Rng rng = rng_seeded(1);
    assert_true(draft_add_tilemap(&draft, 150, 68, (Origin){0}, &said));
    for (int i = 0; i < lifts; i++) {
        const int column = rng_below(&rng, 118);
        const Vec2 start = tile_box(column, rng_below(&rng, 36)).min;
        draft_put(&draft,
                  (Placement){ENTITY_PLATFORM, start, .end = {start.x + 1920, start.y + 1920}});
    }
    assert_true(build(&draft));
    assert_int_equal(level_count(&level, ENTITY_SPAWN), 10);
    Atlas atlas = {.level = &level};
    const Spots spots = open_space_on_foot(&atlas);
    assert_true(spots.count > 250);
    const int64_t work = atlas.paths.work;
    free(spots.items);
    atlas_free(&atlas);
    return work;
}

TEST(many_platforms_cost_a_bounded_amount_and_the_whole_floor_is_still_used)
{
    const int64_t few = work_with_lifts(10);
    assert_true(work_with_lifts(100) <= 10 * few);
    assert_true(work_with_lifts(MAX_PLACED) <= PLACING_WORK + 2 * EXPLORING_WORK);
}

TEST(crowded_triangles_are_refused_with_their_position)
{
    Draft draft = {0};
    for (int i = 0; i < 20000; i++) {
        draft_put_triangle(&draft, vec2(5000, 700), vec2(5008, 700), vec2(5000, 708));
    }
    assert_false(build(&draft));
    assert_contains(said.error.text, "crowd into one place, around 500");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spawns_that_are_cut_off_are_not_used),
        cmocka_unit_test(a_ship_that_is_walled_in_is_not_used),
        cmocka_unit_test(a_raid_starts_at_its_only_spawn_wherever_that_is),
        cmocka_unit_test(a_buried_boss_makes_no_raid),
        cmocka_unit_test(a_zone_with_almost_no_room_is_pointed_out),
        cmocka_unit_test(many_platforms_cost_a_bounded_amount_and_the_whole_floor_is_still_used),
        cmocka_unit_test(crowded_triangles_are_refused_with_their_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
