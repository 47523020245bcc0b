/* Seeded properties of collision, on random levels. */
#include "base/trig.h"
#include "game/entities/ship.h"
#include "game/physics/sight.h"
#include "support/check.h"
#include "support/stage.h"

static Stage *random_stage(LevelKind kind, int seed, int players)
{
    return stage_at_random(kind, players, (Rules){.seed = (uint64_t)seed});
}

static Vec2 anywhere(Rng *rng, const Level *level)
{
    const float x = rng_between(rng, level->bounds.min.x + 300, level->bounds.max.x - 300);
    return vec2(x, rng_between(rng, level->bounds.min.y + 300, level->bounds.max.y - 300));
}

TEST(the_grid_agrees_with_a_scan_of_every_triangle)
{
    for (int seed = 0; seed < 20; seed++) {
        const Stage *stage = random_stage(LEVEL_AIR, seed, 0);
        const World *world = &stage->level.world;
        const Solids solids = stage_solids(stage);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int trial = 0; trial < 500; trial++) {
            const Vec2 centre = anywhere(&rng, &stage->level);
            const Circle circle = {centre, rng_between(&rng, 1, 60)};
            const Vec2 move = vec2_sub(anywhere(&rng, &stage->level), centre);
            Contact ray = NO_CONTACT;
            Contact swept = NO_CONTACT;
            bool overlaps = false;
            for (int i = 0; i < world->triangle_count; i++) {
                Vec2 push;
                sweep_box_triangle((Rect){centre, centre}, move, &world->triangles[i], &ray);
                sweep_circle_triangle(circle, move, &world->triangles[i], &swept);
                overlaps |=
                    circle_hits_triangle((Circle){centre, circle.radius - CONTACT_TOLERANCE},
                                         &world->triangles[i], &push);
            }
            assert_int_equal(solids_overlap_circle(&solids, circle), overlaps);
            assert_near(solids_ray(&solids, centre, move).t, ray.t, 0);
            assert_near(solids_sweep_circle(&solids, circle, move).t, swept.t, 0);
        }
    }
}

TEST(no_ship_or_bullet_crosses_a_hair_thin_wall_at_top_speed)
{
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < 10; trial++) {
        Draft draft = {0};
        const Segment wall = {{rng_between(&rng, 900, 1200), 0}, {1000, 900}};
        const Vec2 joint = vec2_lerp(wall.from, wall.to, 0.5f);
        draft_put_triangle(&draft, wall.from, joint, vec2(wall.from.x + 0.01f, 0));
        draft_put_triangle(&draft, wall.to, joint, vec2(wall.to.x + 0.01f, 900));
        Stage *stage = stage_from_draft(&draft, 1, NULL);
        const Vec2 along = vec2_sub(wall.to, wall.from);
        Entity *ship = player_body(&stage->zone, 0);
        for (int tick = 0; tick < 2000; tick++) {
            if (tick % 20 == 0) {
                ship->angle = vec2_angle(vec2_sub(joint, ship->body.position)) +
                              (tick % 40 ? rng_between(&rng, -1, 1) : 0);
            }
            ship->body.velocity =
                vec2_scale(vec2_from_angle(ship->angle), 2 * USUAL.ships[SHIP_DART].dash_speed);
            stage_play(stage, BUTTON_FIRE, 1);
            assert_true(vec2_cross(along, vec2_sub(ship->body.position, wall.from)) > 0);
            for (int i = 0; i < stage->zone.bullets.count; i++) {
                const Vec2 bullet = stage->zone.bullets.slots[i].position;
                assert_true(vec2_cross(along, vec2_sub(bullet, wall.from)) > 0);
            }
        }
    }
}

TEST(sight_is_symmetric)
{
    int clear = 0;
    for (int seed = 0; seed < 6; seed++) {
        const Stage *stage = random_stage((LevelKind)(seed % 3), seed, 0);
        const Solids solids = stage_solids(stage);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int trial = 0; trial < 5000; trial++) {
            Vec2 ends[2];
            for (int i = 0; i < 2; i++) {
                /* Every other pair is on tile corners and centres, where ties happen. */
                const Vec2 point = anywhere(&rng, &stage->level);
                ends[i] =
                    trial % 2 ? point : vec2(32 * floorf(point.x / 32), 32 * floorf(point.y / 32));
            }
            const bool forward = sight_is_clear(&solids, ends[0], ends[1]);
            assert_int_equal(forward, sight_is_clear(&solids, ends[1], ends[0]));
            clear += forward;
        }
    }
    assert_in_range(clear, 1000, 29000);
}

TEST(only_exposed_sides_are_edges)
{
    /* A floor, and a hill that meets it at T-junctions and overlaps a second hill. */
    Draft draft = {0};
    draft_put_triangle(&draft, vec2(0, 800), vec2(1600, 800), vec2(0, 900));
    draft_put_triangle(&draft, vec2(1600, 900), vec2(1600, 800), vec2(0, 900));
    draft_put_triangle(&draft, vec2(100, 800), vec2(400, 400), vec2(700, 800));
    draft_put_triangle(&draft, vec2(400, 800), vec2(700, 400), vec2(1000, 800));
    const World *world = &stage_from_draft(&draft, 0, NULL)->level.world;
    float length = 0;
    for (int i = 0; i < world->edge_count; i++) {
        length += vec2_distance(world->edges[i].from, world->edges[i].to);
    }
    const float bounds = 1600 + 2 * 800;
    assert_near(length, bounds + 700 + 2 * 500 + 2 * 250, 3);
    assert_int_equal(world->edge_count, 3 + 2 + 4);
}

TEST(a_circle_that_grazes_a_face_from_just_past_its_end_stays_outside)
{
    const Triangle rock = {{{0, 0}, {200, 0}, {100, 100}}};
    const float radius = 34;
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < 2000; trial++) {
        const float past = rng_between(&rng, 0, 0.2f);
        const float gap = rng_between(&rng, 0, 2 * SKIN);
        const Vec2 move = {10, rng_between(&rng, 0, 0.3f)};
        Circle circle = {{-past, -radius - gap}, radius};
        Contact contact = NO_CONTACT;
        sweep_circle_triangle(circle, move, &rock, &contact);
        circle.centre = vec2_along(circle.centre, move, contact.t);
        assert_true(circle.centre.y + radius < CONTACT_TOLERANCE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_agrees_with_a_scan_of_every_triangle),
        cmocka_unit_test(no_ship_or_bullet_crosses_a_hair_thin_wall_at_top_speed),
        cmocka_unit_test(a_circle_that_grazes_a_face_from_just_past_its_end_stays_outside),
        cmocka_unit_test(sight_is_symmetric),
        cmocka_unit_test(only_exposed_sides_are_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
