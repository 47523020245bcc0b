#include "base/trig.h"
#include "support/check.h"
#include "support/easel.h"
#include "support/stage.h"
#include "view/rock/areas.h"
#include "view/rock/chart.h"
#include "view/things/draw_entities.h"

enum {
    SIDE = 640,
    SETTLING_TICKS = SECONDS(3),
    PROBE_SPACING = 13
};

static const Rect PAGE = {{0, 0}, {SIDE, SIDE}};
static const Rect SLAB = {{128, 192}, {512, 448}};
static const Colour BLANK = HEX(0x000000);

static Easel easel;
static Palette palette;
static Particles particles;
static BrokenShards broken;
static Scene scene;
static Effects effects;

static int set_up(void **state)
{
    (void)state;
    easel = easel_create(SIDE, SIDE);
    palette = palette_for(THEME_DUSK, 0);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    easel_free(&easel);
    return 0;
}

/* A room that fills the page. */
static Draft room(void)
{
    Draft draft = {0};
    draft_from_picture(&draft, "          \n          \n          \n          \n          \n"
                               "          \n          \n          \n@        @\n##########\n");
    return draft;
}

static const Level *level_with_slab(Material material, bool of_tiles)
{
    Draft draft = room();
    draft.material = material;
    for (int cell = 0; of_tiles && cell < draft.tiles.columns * draft.tiles.rows; cell++) {
        if (rect_overlaps(rect_grow(SLAB, -1),
                          tile_box(cell % draft.tiles.columns, cell / draft.tiles.columns))) {
            draft.tiles.cells[cell] = 1;
            draft.tiles.materials[cell] = (uint8_t)material;
        }
    }
    if (!of_tiles) {
        draft_put_triangle(&draft, SLAB.min, vec2(SLAB.max.x, SLAB.min.y), SLAB.max);
        draft_put_triangle(&draft, SLAB.min, SLAB.max, vec2(SLAB.min.x, SLAB.max.y));
    }
    const Stage *stage = stage_from_draft(&draft, 1, NULL);
    broken = stage->zone.broken;
    memset(&particles, 0, sizeof particles);
    return &stage->level;
}

static void break_around(const Level *level, Vec2 centre, float radius)
{
    for (int shard = 0; shard < level->shards.count; shard++) {
        if (vec2_distance(shard_centre(&level->shards, shard), centre) < radius &&
            shard_can_break(&level->shards, &broken, shard) && !shard_is_broken(&broken, shard)) {
            broken.words[shard / SHARD_WORD_BITS] |= 1u << shard % SHARD_WORD_BITS;
            broken.broken_count++;
        }
    }
}

static uint64_t paint(Rock *rock)
{
    easel_wipe(&easel);
    rock_draw(rock, easel.canvas, PAGE);
    rock_draw_tiles(rock, easel.canvas, PAGE);
    return easel_fingerprint(&easel);
}

static bool is_painted(Vec2 point)
{
    return easel_count(&easel, rect_at(point, vec2(1, 1)), BLANK) == 0;
}

/* 1 if it is well inside rock, -1 if it is well clear of it, and 0 near an edge. */
static int solidity(const Solids *solids, Vec2 point)
{
    int solid = 0;
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        const Vec2 near = vec2_along(point, vec2((float)(i % 3 - 1), (float)(row - 1)), 3);
        solid += solids_overlap_circle(solids, (Circle){near, 0.01f});
    }
    return solids_overlap_circle(solids, (Circle){point, 12}) ? solid == 9 : -1;
}

TEST(rock_is_drawn_just_where_it_is_solid_however_it_has_been_broken)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        const Stage *stage =
            stage_wild(seed % 2 ? LEVEL_AIR : LEVEL_MIXED, 1, (Rules){.seed = seed});
        const Level *level = &stage->level;
        Rng rng = rng_seeded(seed);
        Rock *rock = rock_create(level, &palette);
        Solids solids = solids_as_placed(level);
        solids.ignored_kinds = ~solids.ignored_kinds;
        solids.broken = &broken;
        broken = (BrokenShards){seed % 3 == 0, .word_count = stage->zone.broken.word_count};
        for (int blast = 0; blast < 6; blast++) {
            break_around(level, vec2(rng_between(&rng, 0, SIDE), rng_between(&rng, 0, SIDE)), 70);
            rock_step(rock, &broken, NULL);
            paint(rock);
        }
        for (int y = 5; y < SIDE; y += PROBE_SPACING) {
            for (int x = 5; x < SIDE; x += PROBE_SPACING) {
                const Vec2 point = {(float)x, (float)y};
                const int solid = solidity(&solids, point);
                if (solid != 0 && is_painted(point) != (solid > 0) &&
                    !tilemap_solid(rock_built_tiles(rock), x / TILE_SIZE, y / TILE_SIZE)) {
                    fail_msg("seed %d: at %d, %d solidity is %d", (int)seed, x, y, solid);
                }
            }
        }
        rock_destroy(rock);
    }
}

TEST(a_crater_throws_shards_and_cools_to_what_a_late_joiner_sees)
{
    for (int of_tiles = 0; of_tiles < 2; of_tiles++) {
        const Level *level = level_with_slab(MATERIAL_SOFT, of_tiles);
        Rock *watched = rock_create(level, &palette);
        Rock *joined = rock_create(level, &palette);
        paint(watched);
        break_around(level, vec2(320, 200), 90);
        rock_step(watched, &broken, &particles);
        rock_step(joined, &broken, NULL);
        assert_int_equal(particles.next_passing, broken.broken_count);
        assert_true(paint(watched) != paint(joined));
        for (int tick = 0; tick < SETTLING_TICKS; tick++) {
            rock_step(watched, &broken, &particles);
        }
        assert_true(paint(watched) == paint(joined));
        assert_int_equal(particles.next_passing, broken.broken_count);
        rock_destroy(watched);
        rock_destroy(joined);
    }
}

TEST(rock_eases_back_in_and_ends_as_it_began)
{
    const Level *level = level_with_slab(MATERIAL_SOFT, false);
    const BrokenShards whole = broken;
    Rock *rock = rock_create(level, &palette);
    const uint64_t intact = paint(rock);
    break_around(level, vec2(320, 200), 90);
    rock_step(rock, &broken, NULL);
    int blank = SIDE * SIDE;
    for (int tick = 0; tick < SETTLING_TICKS; tick++) {
        if (tick < 9 && tick % 3 == 0) {
            paint(rock);
            assert_in_range(easel_count(&easel, SLAB, BLANK), 1, blank - 1);
            blank = easel_count(&easel, SLAB, BLANK);
        }
        rock_step(rock, &whole, &particles);
    }
    assert_true(paint(rock) == intact);
    rock_destroy(rock);
}

TEST(a_word_count_that_disagrees_with_the_level_breaks_only_shards_that_it_has)
{
    const Level *level = level_with_slab(MATERIAL_SOFT, true);
    Rock *rock = rock_create(level, &palette);
    memset(broken.words, 0xff, sizeof broken.words);
    const int counts[][2] = {{SHARD_WORDS, level->shards.count}, {1, SHARD_WORD_BITS}, {-1, 0}};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        broken.word_count = counts[i][0];
        rock_step(rock, &broken, NULL);
        paint(rock);
        assert_int_equal(rock_holes(rock)->broken_count, counts[i][1]);
    }
    rock_destroy(rock);
}

TEST(a_jump_in_time_throws_no_shards_but_the_next_tick_does)
{
    static View view;
    const Level *level = level_with_slab(MATERIAL_SOFT, true);
    const Moment moment = {level, .scene = &scene, .previous = &scene};
    const int ticks[] = {500, 900, 901};
    memset(&scene, 0, sizeof scene);
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        break_around(level, vec2(200 + 100 * (float)i, 200), 50);
        scene.tick = ticks[i];
        scene.broken = broken;
        view_step(&view, &moment, &(Audience){0}, (ViewOptions){0});
        assert_int_equal(rock_holes(view.scenery.rock)->broken_count, broken.broken_count);
        assert_int_equal(view.effects.particles.next_passing > 0, i == 2);
    }
    view_clear(&view);
}

TEST(each_material_has_its_own_look_as_triangles_as_tiles_and_on_a_chart)
{
    uint64_t pictures[2][MATERIAL_COUNT][2];
    for (int i = 0; i < 2 * MATERIAL_COUNT; i++) {
        const Material material = (Material)(i / 2);
        const Level *level = level_with_slab(material, i % 2);
        Rock *rock = rock_create(level, &palette);
        uint64_t *own = pictures[i % 2][material];
        own[0] = paint(rock);
        easel_wipe(&easel);
        chart_triangles(easel.canvas, level, &palette);
        chart_tiles(easel.canvas, level, &palette);
        own[1] = easel_fingerprint(&easel);
        for (Material other = 0; other < material; other++) {
            assert_true(own[0] != pictures[i % 2][other][0] && own[1] != pictures[i % 2][other][1]);
        }
        rock_destroy(rock);
    }
}

TEST(a_chart_shows_holes)
{
    const Level *level = level_with_slab(MATERIAL_SOFT, true);
    break_around(level, rect_centre(SLAB), 64);
    easel_wipe(&easel);
    chart_holes(easel.canvas, level, &broken, WHITE);
    assert_int_equal(easel_count(&easel, rect_around(rect_centre(SLAB), vec2(64, 64)), WHITE),
                     64 * 64);
    assert_in_range(easel_count(&easel, PAGE, WHITE), 64 * 64, 128 * 128);
}

static uint64_t paint_area(EntityKind kind, Direction direction, float amount, int tick)
{
    Draft draft = room();
    draft_put(&draft, (Placement){kind, SLAB.min, .width = rect_size(SLAB).x,
                                  .direction = (uint8_t)direction, rect_size(SLAB).y, amount});
    const Level *level = &stage_from_draft(&draft, 1, NULL)->level;
    easel_wipe(&easel);
    draw_areas(&(Outlook){easel.canvas, level, &palette, PAGE, tick, 0, &(AreaStates){0}});
    return easel_fingerprint(&easel);
}

TEST(each_area_has_its_own_look_and_a_push_shows_its_way_and_strength)
{
    for (EntityKind kind = ENTITY_WATER; kind <= ENTITY_GRAVITY; kind++) {
        const uint64_t usual = paint_area(kind, DIRECTION_UP, 1, 0);
        assert_true(is_painted(rect_centre(SLAB)));
        for (EntityKind other = ENTITY_WATER; other < kind; other++) {
            assert_true(paint_area(other, DIRECTION_UP, 1, 0) != usual);
        }
        if (kind_is(kind, KIND_PUSHES)) {
            assert_true(paint_area(kind, DIRECTION_DOWN, 1, 0) != usual);
            assert_true(paint_area(kind, DIRECTION_UP, 3, 0) != usual);
        }
    }
}

TEST(lava_warns_before_it_rises_and_only_if_it_will)
{
    const int just_before = TIDE_TICKS * 3 / 8 - SECONDS(2);
    assert_true(paint_area(ENTITY_LAVA, 0, 128, just_before) != paint_area(ENTITY_LAVA, 0, 128, 0));
    assert_true(paint_area(ENTITY_LAVA, 0, 0, just_before) == paint_area(ENTITY_LAVA, 0, 0, 0));
}

static uint64_t paint_pointing(EntityKind kind, Direction direction, float angle)
{
    const Rect box = placement_box(&(Placement){kind, .direction = (uint8_t)direction});
    const Thing thing = {1, kind, .position = rect_centre(PAGE), rect_size(box), .angle = angle};
    const Props props = {easel.canvas, &palette, &easel.models, &scene, &effects, .area = PAGE};
    easel_wipe(&easel);
    (kind == ENTITY_SPRING ? draw_spring : draw_spikes)(&props, &thing);
    return easel_fingerprint(&easel);
}

TEST(springs_and_spikes_point_four_ways_and_stand_upright_in_old_replays)
{
    for (EntityKind kind = ENTITY_SPRING; kind <= ENTITY_SPIKES; kind++) {
        uint64_t pictures[DIRECTION_COUNT];
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            pictures[way] = paint_pointing(kind, way, vec2_angle(direction_vector(way)));
            for (Direction other = 0; other < way; other++) {
                assert_true(pictures[way] != pictures[other]);
            }
        }
        assert_true(paint_pointing(kind, DIRECTION_UP, 0) == pictures[DIRECTION_UP]);
    }
}

TEST(teleporters_share_a_colour_only_if_they_lead_to_each_other)
{
    const Vec2 ends[] = {{64, 64}, {512, 64}, {256, 256}};
    Draft draft = room();
    draft_put(&draft, (Placement){ENTITY_TELEPORT, ends[0], .end = ends[1]});
    draft_put(&draft, (Placement){ENTITY_TELEPORT, ends[2], .end = {256, 384}});
    draft_put(&draft, (Placement){ENTITY_TELEPORT, ends[1], .end = ends[0]});
    const Level *level = &stage_from_draft(&draft, 1, NULL)->level;
    const Colour colours[] = {teleport_colour(level, ends[0]), teleport_colour(level, ends[1]),
                              teleport_colour(level, ends[2])};
    assert_memory_equal(&colours[0], &colours[1], sizeof(Colour));
    assert_memory_not_equal(&colours[0], &colours[2], sizeof(Colour));
}

static int triangles_of_ship(int ship_class, float scale)
{
    const Thing ship = {.ship_class = (uint8_t)ship_class, .position = {100, 100}, .health = 1};
    easel_wipe(&easel);
    easel.canvas->feather = 1;
    easel.canvas->transform.scale = scale;
    draw_ship(easel.canvas, &easel.models, &ship, (Livery){ACCENT, .paint = ACCENT}, 0);
    canvas_flush(easel.canvas);
    easel.canvas->feather = 0;
    return easel.canvas->triangles;
}

TEST(a_small_hull_takes_fewer_triangles)
{
    for (int ship_class = 0; ship_class < SHIP_CLASS_COUNT; ship_class++) {
        assert_true(3 * triangles_of_ship(ship_class, 0.4f) < 2 * triangles_of_ship(ship_class, 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rock_is_drawn_just_where_it_is_solid_however_it_has_been_broken),
        cmocka_unit_test(a_crater_throws_shards_and_cools_to_what_a_late_joiner_sees),
        cmocka_unit_test(rock_eases_back_in_and_ends_as_it_began),
        cmocka_unit_test(a_word_count_that_disagrees_with_the_level_breaks_only_shards_that_it_has),
        cmocka_unit_test(a_jump_in_time_throws_no_shards_but_the_next_tick_does),
        cmocka_unit_test(each_material_has_its_own_look_as_triangles_as_tiles_and_on_a_chart),
        cmocka_unit_test(a_chart_shows_holes),
        cmocka_unit_test(each_area_has_its_own_look_and_a_push_shows_its_way_and_strength),
        cmocka_unit_test(lava_warns_before_it_rises_and_only_if_it_will),
        cmocka_unit_test(springs_and_spikes_point_four_ways_and_stand_upright_in_old_replays),
        cmocka_unit_test(teleporters_share_a_colour_only_if_they_lead_to_each_other),
        cmocka_unit_test(a_small_hull_takes_fewer_triangles),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
